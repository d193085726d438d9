#include "store/folders.hpp"

#include "platform/files.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace corpuscle {

namespace fs = std::filesystem;

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view extension) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().extension() == extension) {
            dated.emplace_back(entry->last_write_time(ignored), entry->path());
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<fs::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

fs::path unusedPath(const fs::path& folder, std::string_view name, std::string_view extension) {
    makeFolder(folder);
    fs::path path = folder / fmt::format("{}{}", asFileName(name), extension);
    std::error_code error;
    for (int copy = 2; fs::exists(path, error); ++copy) {
        path = folder / fmt::format("{} ({}){}", asFileName(name), copy, extension);
    }
    return path;
}

void removeFile(const fs::path& file) {
    std::error_code error;
    if (fs::remove(file, error); error) {
        throw Error(fmt::format("cannot remove {}: {}", file.string(), error.message()));
    }
}

std::string asFileName(std::string_view text) {
    std::string name = excerpt(trimmed(text));
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view(R"(/\:*?"<>|.)").find(letter) != std::string_view::npos; },
        '-');
    // Windows takes these for devices, whatever their ending.
    const std::string stem = lowercase(name.substr(0, 3));
    const bool isPort = name.size() == 4 && (stem == "com" || stem == "lpt") && name[3] >= '0' && name[3] <= '9';
    if (isPort || (name.size() == 3 && (stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"))) {
        name += '-';
    }
    return name.empty() ? "world" : name;
}

std::string describeAge(const fs::path& file) {
    using namespace std::chrono_literals;
    using Period = std::pair<std::chrono::minutes, std::string_view>;
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(file, error);
    if (error) {
        return "missing";
    }
    const auto age = std::chrono::floor<std::chrono::minutes>(fs::file_time_type::clock::now() - written);
    for (const auto& [length, name] : std::array{Period{24h, "day"}, Period{1h, "hour"}, Period{1min, "minute"}}) {
        if (const auto count = age / length; count > 0) {
            return fmt::format("{} {}{} ago", count, name, count == 1 ? "" : "s");
        }
    }
    return "a moment ago";
}

} // namespace corpuscle

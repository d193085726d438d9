#include "store/folders.hpp"

#include "formats/snapshot.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace corpuscle {

namespace fs = std::filesystem;

std::vector<fs::path> snapshotsIn(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().extension() == kSnapshotExtension) {
            dated.emplace_back(entry->last_write_time(ignored), entry->path());
        }
    }
    std::ranges::sort(dated, std::greater());
    std::vector<fs::path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

std::string asFileName(std::string_view text) {
    std::string name = excerpt(trimmed(text));
    std::ranges::replace_if(
        name, [](char letter) { return std::string_view(R"(/\:*?"<>|.)").find(letter) != std::string_view::npos; },
        '-');
    return name.empty() ? "world" : name;
}

std::string describeAge(const fs::path& file) {
    using namespace std::chrono_literals;
    using Unit = std::pair<std::chrono::minutes, std::string_view>;
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(file, error);
    if (error) {
        return "missing";
    }
    const auto age = std::chrono::floor<std::chrono::minutes>(fs::file_time_type::clock::now() - written);
    for (const auto& [length, name] : std::array{Unit{24h, "day"}, Unit{1h, "hour"}, Unit{1min, "minute"}}) {
        if (const auto count = age / length; count > 0) {
            return fmt::format("{} {}{} ago", count, name, count == 1 ? "" : "s");
        }
    }
    return "a moment ago";
}

} // namespace corpuscle

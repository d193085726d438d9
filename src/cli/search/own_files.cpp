#include "cli/search/own_files.hpp"

#include "platform/files.hpp"
#include "sharing/bytes.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <vector>

namespace corpuscle {
namespace {

std::string lineFor(const std::string& name, std::string_view bytes) {
    return fmt::format("{:08x} {} {}", checksumOf(bytes), bytes.size(), name);
}

} // namespace

OwnFiles::OwnFiles(std::filesystem::path folder, std::filesystem::path list)
    : folder_(std::move(folder)), list_(std::move(list)) {
    std::error_code error;
    std::istringstream text(std::filesystem::exists(list_, error) ? readFile(list_, kMaxFileBytes) : "");
    for (std::string line; std::getline(text, line);) {
        lines_.insert(line);
    }
}

bool OwnFiles::isForeign(const std::string& name) const {
    const std::filesystem::path path = folder_ / name;
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::symlink_status(path, error);
    if (!std::filesystem::is_regular_file(status)) {
        return std::filesystem::exists(status);
    }
    const bool isListed = std::ranges::any_of(lines_, [end = " " + name](auto& line) { return line.ends_with(end); });
    return !isListed || !lines_.contains(lineFor(name, readFile(path, kMaxFileBytes)));
}

void OwnFiles::refuseForeign(const std::string& name) const {
    if (isForeign(name)) {
        throw Error(fmt::format(
            "{} was changed, or was not written by this command: move it away, or name another folder with -o",
            (folder_ / name).string()));
    }
}

void OwnFiles::claim(const std::string& name, std::string_view bytes) {
    lines_.insert(lineFor(name, bytes));
}

void OwnFiles::save() const {
    std::string text;
    for (const std::string& line : lines_) {
        text += line + "\n";
    }
    writeFileAtomically(list_, text);
}

void OwnFiles::replaceAll(const Contents& files) {
    std::set<std::string> newLines;
    for (const auto& [name, bytes] : files) {
        refuseForeign(name);
        newLines.insert(lineFor(name, bytes));
    }
    lines_.insert(newLines.begin(), newLines.end());
    save(); // After a crash, each file is known in its old form and in its new one.
    for (const auto& [name, bytes] : files) {
        writeFileAtomically(folder_ / name, bytes);
    }
    const std::vector<std::filesystem::path> present(std::filesystem::directory_iterator(folder_), {});
    for (const std::filesystem::path& path : present) {
        if (const std::string name = path.filename().string(); !files.contains(name) && !isForeign(name)) {
            std::filesystem::remove(path);
        }
    }
    lines_ = std::move(newLines);
    save();
}

} // namespace corpuscle

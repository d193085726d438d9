#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace corpuscle {

/// The snapshots in a folder, with the one that was written last first. A folder that cannot be read has none.
std::vector<std::filesystem::path> snapshotsIn(const std::filesystem::path& folder);

/// Users' text as the name of a file, on any system.
std::string asFileName(std::string_view text);

/// When a file was written, as "5 minutes ago".
std::string describeAge(const std::filesystem::path& file);

} // namespace corpuscle

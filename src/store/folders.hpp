#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace corpuscle {

/// The files with this ending, with the one that was written last first. A folder that cannot be read has none.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder, std::string_view extension);

/// A place in the folder for a new file that is called after users' text. Makes the folder, or throws Error.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view name,
                                 std::string_view extension);

/// Throws Error.
void removeFile(const std::filesystem::path& file);

/// Users' text as the name of a file, on any system.
std::string asFileName(std::string_view text);

/// When a file was written, as "5 minutes ago".
std::string describeAge(const std::filesystem::path& file);

} // namespace corpuscle

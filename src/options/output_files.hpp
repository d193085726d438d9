#pragma once

#include "options/world_options.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// As a file's name, this means standard output.
inline constexpr std::string_view kStandardOutput = "-";

/// A file that a command is asked to write.
struct OutputFile {
    enum class Kind : std::uint8_t {
        Text, ///< It may go to standard output.
        File,
        Snapshot, ///< It may take the place of the snapshot that was opened.
    };

    std::string_view flag;
    std::string name; ///< Empty if it is not wanted.
    Kind kind = Kind::File;
};

/// Call it before any work. Throws UsageError if an output is one of the world's files or another output, under
/// whatever name, and Error if one cannot be written.
void checkOutputFiles(const WorldOptions& world, std::vector<OutputFile> outputs);

} // namespace corpuscle

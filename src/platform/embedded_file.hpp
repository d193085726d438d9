#pragma once

#include <span>
#include <string_view>

namespace corpuscle {

/// A file that cmake/Embed.cmake compiled into the program.
struct EmbeddedFile {
    std::string_view name; ///< Without its folder.
    std::string_view content;
};

} // namespace corpuscle

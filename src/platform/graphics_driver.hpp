#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace corpuscle {

/// Whether the driver with this GL_RENDERER works on the processor.
inline bool isSoftwareDriver(std::string_view name) {
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"},
                               [&](const char* word) { return name.find(word) != std::string_view::npos; });
}

} // namespace corpuscle

#pragma once

#include "io/image.hpp"

#include <string_view>

// A small stroke alphabet for the labels of contact sheets, which must not depend on a system's fonts.

namespace corpuscle {

/// In pixels.
inline constexpr int kLetterWidth = 9;
inline constexpr int kLineHeight = 24;

/// Writes one line in small letters, with its top left corner at (x, y). What has no letter shows as "?".
void drawLabel(Image& image, std::string_view text, int x, int y);

} // namespace corpuscle

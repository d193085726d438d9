#pragma once

#include "platform/embedded_file.hpp"
#include "view/image.hpp"

namespace corpuscle {

/// The regular face and the bold one. They are built in, so no picture depends on a system's fonts.
std::span<const EmbeddedFile> fontFiles();

/// In pixels.
inline constexpr int kLineHeight = 24;

/// Writes one line of UTF-8, with its top left corner at (x, y). Returns its width in pixels.
int drawLabel(Image& image, std::string_view text, int x, int y);

} // namespace corpuscle

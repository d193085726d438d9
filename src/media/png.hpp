#pragma once

#include "view/image.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Plain pictures. Each function throws Error on failure.

namespace corpuscle {

/// The bytes of a PNG file. With `background`, each pixel is as transparent as it can be and still look the same on
/// that.
std::string encodePng(const Image& image, std::optional<Color> background = {});

void savePng(const std::filesystem::path& path, const Image& image);

/// Any PNG file. What is transparent in it is white. `source` names it in messages.
Image decodePng(std::string_view bytes, std::string_view source = "the picture");

Image loadPng(const std::filesystem::path& path);

} // namespace corpuscle

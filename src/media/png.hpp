#pragma once

#include "view/image.hpp"

#include <filesystem>
#include <string>
#include <string_view>

// Plain pictures. Each function throws Error on failure.

namespace corpuscle {

/// The bytes of a PNG file.
std::string encodePng(const Image& image);

void savePng(const std::filesystem::path& path, const Image& image);

/// Any PNG file. What is transparent in it is white. `source` names it in messages.
Image decodePng(std::string_view bytes, std::string_view source = "the picture");

Image loadPng(const std::filesystem::path& path);

} // namespace corpuscle

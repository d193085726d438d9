#pragma once

#include "io/image.hpp"

#include <filesystem>
#include <string>

// Plain pictures. Each function throws Error on failure.

namespace corpuscle {

/// The bytes of a PNG file.
std::string encodePng(const Image& image);

void savePng(const std::filesystem::path& path, const Image& image);

/// Any PNG file. What is transparent in it is black.
Image loadPng(const std::filesystem::path& path);

} // namespace corpuscle

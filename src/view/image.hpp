#pragma once

#include "model/parameters.hpp"

#include <cstdint>
#include <vector>

namespace corpuscle {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb; ///< Three bytes of sRGB for each pixel, top row first.

    bool operator==(const Image&) const = default;
};

/// Throws Error unless each side is from 1 to kMaxImageSide.
void checkImageSize(std::int64_t width, std::int64_t height);

/// The same, and also if `rgb` does not have the length that the sides call for.
void checkImage(const Image& image);

} // namespace corpuscle

#pragma once

#include "model/geometry.hpp"
#include "view/image.hpp"

namespace corpuscle {

/// Whether it is dark on light, with few tones between and some of each.
bool isBlackAndWhite(const Image& image);

/// Walls that cover what is dark in it, as large as fits in a world of this size. If that reaches its border, it is
/// stretched to fill the world, so that what it closes off stays closed.
Land wallsOf(const Image& image, Vec2 world);

} // namespace corpuscle

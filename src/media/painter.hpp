#pragma once

#include "view/image.hpp"

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// Draws a world without a graphics library: glowing discs in their types' colours. A wrapped world repeats to fill
/// the picture. Throws Error on a size past the limit.
Image paintWorld(const World& world, const View& view, int width, int height);

} // namespace corpuscle

#pragma once

#include "view/dots.hpp"

#include <glm/vec2.hpp>

#include <span>

namespace corpuscle {

/// Sums the light of dots on the processor, as dot_light.frag would if each were smaller than a pixel. A software
/// driver takes about a hundred times as long for each. `rgba` becomes four floats a pixel, bottom row first.
void sumCrowdLight(std::span<const Dot> dots, glm::ivec2 pictureSize, glm::ivec2 targetSize, std::vector<float>& rgba);

} // namespace corpuscle

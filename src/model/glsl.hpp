#pragma once

#include "model/geometry.hpp"

#include <algorithm>
#include <cmath>

// What the formulas that the graphics card shares need to be C++. There, a Real is a float and a Vec2 a vec2.

namespace corpuscle::glsl {

using Real = double;
using std::abs, std::max, std::min, std::sqrt;

inline constexpr Real kNever = HUGE_VAL;

inline Real length(Vec2 vector) {
    return vector.length();
}

} // namespace corpuscle::glsl

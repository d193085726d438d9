#pragma once

#include "model/space.hpp"

#include <array>
#include <vector>

namespace corpuscle {

struct Member {
    Vec3 offset; ///< From the creature's centre.
    double speed = 0.0;
    TypeIndex type = 0;
};

/// The particles of one creature.
using Body = std::vector<Member>;

/// The share of a body that each type has.
using TypeMix = std::array<double, kMaxTypes>;

/// How one creature is built. Measures has the means over all of them.
struct Anatomy {
    TypeMix mix{};
    double organs = 0.0;
    double layering = 0.0;
    double nesting = 0.0;
    double elongation = 0.0;
    double bustle = 0.0; ///< The mean speed of its particles.
};

/// The body must have more than five members.
Anatomy anatomyOf(const Body& body);

} // namespace corpuscle

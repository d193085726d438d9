#pragma once

#include "model/geometry.hpp"
#include "model/random.hpp"

// The shapes in which particles start.

namespace corpuscle {

/// Uniformly random points around the origin.
Vec2 inDisc(Random& random, double radius);
Vec2 inBox(Random& random, Vec2 half);

/// A place in the type's pattern, from the pattern's centre.
Vec2 drawOffset(const World& world, TypeIndex type, Random& random);

/// The angular speed of a circular orbit, under the gravity of all types that share this centre.
double orbitalRate(const Rules& rules, const Spawn& spawn, double distance);

} // namespace corpuscle

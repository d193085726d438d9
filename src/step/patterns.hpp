#pragma once

#include "model/random.hpp"
#include "model/space.hpp"

// The shapes in which particles start.

namespace corpuscle {

/// Uniformly random points around the origin.
Vec2 inDisc(Random& random, double radius);
Vec2 inBox(Random& random, Vec2 half);

/// A place in the type's pattern, from the pattern's centre.
Vec2 drawOffset(const World& world, TypeIndex type, Random& random);

/// Gives such a place its z. A disc becomes a ball, and what spins stays thin. Any other pattern reaches through the
/// depth.
Vec3 deepened(const Rules& rules, const Spawn& spawn, Vec2 offset, Random& random);

/// The angular speed of a circular orbit, under the gravity of all types that share this centre.
double orbitalRate(const Rules& rules, const Spawn& spawn, double distance);

} // namespace corpuscle

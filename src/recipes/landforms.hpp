#pragma once

#include "model/geometry.hpp"

#include <corpuscle/scene.hpp>

#include <span>

namespace corpuscle {

enum class Landform : std::uint8_t { Islands, River, Maze, Oasis };

/// Land of that form, sized to the scene. A seed gives the same on every system.
Land drawLand(const Scene& scene, Landform form, std::uint64_t seed);

/// The speed of a current that can be seen to carry, and that a good swimmer can still go against.
double usualCurrent(const Scene& scene);

/// The stroke along a path, with no more points and digits than show.
Stroke strokeAlong(Stroke stroke, std::span<const Vec2> path);

/// The same land for a world that is so many times as wide and as high.
Land stretched(const Land& land, double factor);

} // namespace corpuscle

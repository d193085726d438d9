#pragma once

#include "view/shot.hpp"

namespace corpuscle {

/// For each particle, the way to where it was drawn. None for one that is new, or that has leapt, as a respawned one
/// does.
std::vector<Vec3> waysBack(const World& world, const World& earlier, double lag = 0.0, double earlierLag = 0.0);

/// The capsules of the trails, each with the shine that its age leaves it. Past about `mostDots`, they are longer.
/// In a large picture, each follows its particle's curve in several pieces.
std::vector<Dot> collectTrails(const Shot& shot, std::size_t mostDots);

} // namespace corpuscle

#pragma once

#include "view/drawing.hpp"

#include <corpuscle/scene.hpp>

// A world's history as drawings of a given size. The view gives the pace, and the colour of the water.

namespace corpuscle {

/// The height that the tree needs for so many species.
double treeHeightFor(std::size_t species);

/// As many species as fit: `chosen` and its ancestors, the living, and then those that mattered most.
Drawing treeOfLife(const World& world, const View& view, Vec2 size, CreatureId chosen = 0);

/// The living species, and `chosen` with those that it has met, with a line from each to its food.
Drawing whoEatsWhom(const World& world, const View& view, Vec2 size, CreatureId chosen = 0);

Drawing genesOverTime(const World& world, const View& view, Vec2 size);

Drawing portraitOf(const World& world, const View& view, const Species& species, double size);

} // namespace corpuscle

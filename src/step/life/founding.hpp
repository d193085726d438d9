#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// Makes founders of the free particles, and dust of those that are left over. A founder is a clump, or in a food web
/// just a handful of neighbours. Clumps are taken only if they hold `leastShare` of the free particles. It changes
/// nothing, and returns false, if the world would have no creature at all.
bool foundCreatures(World& world, double leastShare);

/// Draws the genes of a food web for the creatures that have never lived in one. A family gets one set.
void giveWebGenes(World& world);

} // namespace corpuscle

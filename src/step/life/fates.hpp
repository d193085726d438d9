#pragma once

#include "analysis/totals.hpp"

#include <span>

// How creatures come and go, whether a round or the user decides it.

namespace corpuscle {

enum class Fate : std::uint8_t { Lives, Dies, Divides };

/// Gives each living creature its fate. Both lists are in the order of Ecosystem::living, which this changes.
void dealFates(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates);

/// The same for one creature. It does nothing if that is not alive.
void dealFate(World& world, CreatureId id, Fate fate);

/// Makes a founder of each clump of free particles, and dust of the other free ones. It changes nothing, and returns
/// false, if that would leave under `leastShare` of them in a creature, or the world with no creature at all.
bool foundCreatures(World& world, double leastShare);

} // namespace corpuscle

#pragma once

#include "analysis/totals.hpp"

#include <span>

// How creatures divide and die, whether a round or the user decides it.

namespace corpuscle {

/// Gives each living creature its fate. Both lists are in the order of Ecosystem::living, which this changes.
void dealFates(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates);

/// The same for one creature. It does nothing if that is not alive.
void dealFate(World& world, CreatureId id, Fate fate);

} // namespace corpuscle

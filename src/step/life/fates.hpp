#pragma once

#include "analysis/totals.hpp"

#include <span>

// How creatures divide and die, whether a round or the user decides it.

namespace corpuscle {

/// Gives each living creature its fate. Both lists are in the order of Ecosystem::living, which this changes.
/// `halves`, unless it is empty, says for each particle of one that divides whether it goes to the second child.
void dealFates(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates,
               const std::vector<bool>& halves = {});

/// The same for one creature. It does nothing if that is not alive.
void dealFate(World& world, CreatureId id, Fate fate);

} // namespace corpuscle

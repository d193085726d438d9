#pragma once

#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <cmath>
#include <optional>
#include <string>

namespace corpuscle {

/// Summing the potential takes every pair, so in larger worlds it is done only when the user asks.
inline constexpr std::size_t kMostForUnaskedEnergy = 5000;

struct Energy {
    double kinetic = 0.0;
    double potential = 0.0;
    std::size_t particles = 0; ///< Merging takes energy, so only totals over as many can be compared.

    double total() const { return kinetic + potential; }
    /// What a change in the total is measured against, since the total itself may be near 0.
    double scale() const { return kinetic + std::abs(potential); }
};

/// Why the world's forces have no potential, as a clause. Empty if they have one.
std::optional<std::string_view> whyNoPotential(const Rules& rules);

/// Empty if the forces have no potential. That of the pair law is 0 at its range, or at the core if it has no range.
std::optional<Energy> energyOf(const World& world, const Workers& workers);

/// Under gravity alone, its own motion and its bond to all others. Of a body without mass, it is per unit of mass.
Energy energyOfBody(const World& world, std::size_t index);

/// Whether nothing in the rules adds or takes energy, as long as nothing merges.
bool keepsEnergy(const Rules& rules);

/// For a world that keepsEnergy: what to tell the user, with the remedy, if it has not.
std::optional<std::string> describeEnergyDrift(const World& world, const Energy& start, const Energy& now);

/// Whether the precise solver would take this world as it is, and does not have it yet.
bool couldBePrecise(const World& world);

} // namespace corpuscle

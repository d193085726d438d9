#pragma once

#include "analysis/creatures.hpp"

#include <map>
#include <span>
#include <vector>

namespace corpuscle {

/// Sums over all particles, in double precision.
struct Totals {
    std::vector<std::size_t> populations; ///< For each type.
    double mass = 0.0;
    double kineticEnergy = 0.0;
    Vec2 momentum;
    double angularMomentum = 0.0; ///< About the origin. Positive is anticlockwise.
    double turning = 0.0;         ///< The same with each particle's counted as positive.
};

Totals totalsOf(const World& world);

using FamilySizes = std::map<CreatureId, std::size_t>;

/// The particles in each family. The bodies are in the order of Ecosystem::living.
FamilySizes familySizes(const Ecosystem& ecosystem, std::span<const CreatureBody> bodies);

/// The state of a world's life cycle in a few numbers. Means are over the living creatures, and 0 if there are none.
struct LifeTotals {
    std::size_t creatures = 0;
    std::size_t hunters = 0;
    std::size_t dust = 0;
    double meanGeneration = 0.0;
    double meanSpeed = 0.0;
    FamilySizes families;
};

LifeTotals lifeTotalsOf(const World& world);

} // namespace corpuscle

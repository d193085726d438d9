#pragma once

#include "analysis/creatures.hpp"
#include "model/space.hpp"

#include <map>
#include <span>
#include <vector>

namespace corpuscle {

/// Sums over all particles, in double precision.
struct Totals {
    std::vector<std::size_t> populations; ///< For each type.
    double mass = 0.0;
    double kineticEnergy = 0.0;
    Vec3 momentum;
    double angularMomentum = 0.0; ///< About the z axis. Positive is anticlockwise.
    double turning = 0.0;         ///< The same with each particle's counted as positive.
};

Totals totalsOf(const World& world);

/// The particles in each family.
using FamilySizes = std::map<CreatureId, std::size_t>;

/// For each creature, the particles of those in its basin for whose place `keyOf` gives the same.
template <class KeyOf>
std::vector<double> membersAlike(std::span<const CreatureBody> bodies, KeyOf keyOf) {
    std::map<std::pair<Basin, decltype(keyOf(0))>, double> sums;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        sums[{bodies[place].basin, keyOf(place)}] += static_cast<double>(bodies[place].size);
    }
    std::vector<double> members(bodies.size());
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        members[place] = sums[{bodies[place].basin, keyOf(place)}];
    }
    return members;
}

/// The same for all in its basin, and for its family there. The bodies are in the order of Ecosystem::living.
std::vector<double> membersInBasin(std::span<const CreatureBody> bodies);
std::vector<double> membersInFamily(const Ecosystem& ecosystem, std::span<const CreatureBody> bodies);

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

#pragma once

#include "analysis/creatures.hpp"

#include <map>
#include <span>

namespace corpuscle {

using FamilySizes = std::map<CreatureId, std::size_t>;

/// The particles in each family. The bodies are in the order of Ecosystem::living.
FamilySizes familySizes(const Ecosystem& ecosystem, std::span<const Creature> bodies);

/// The state of a world's life cycle in a few numbers. Means are over the living creatures, and 0 if there are none.
struct LifeTotals {
    std::size_t creatures = 0;
    std::size_t dust = 0;
    double meanGeneration = 0.0;
    double meanSpeed = 0.0;
    FamilySizes families;
};

LifeTotals lifeTotalsOf(const World& world);

} // namespace corpuscle

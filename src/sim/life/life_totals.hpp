#pragma once

#include "sim/life/fates.hpp"

namespace corpuscle {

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

#pragma once

#include "model/geometry.hpp"

#include <corpuscle/world.hpp>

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

} // namespace corpuscle

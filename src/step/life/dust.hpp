#pragma once

#include "model/land/land_map.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

/// How dust moves. It leaves a body in a burst, and slows to the wind on a straight course. Its velocity is
/// that through the medium.
class DustMotion {
public:
    explicit DustMotion(const Rules& rules);

    /// Makes a particle of the world dust, which goes with the wind in a random direction. A spring may take it.
    void release(World& world, std::size_t index) const;

    /// The same in a burst, which is roughly away from `centre`.
    void scatter(World& world, std::size_t index, Vec3 centre) const;

    /// One step of the dust from `begin` to `end`, less the boundary.
    void blow(const World& world, Particles& dust, std::size_t begin, std::size_t end) const;

    /// From 1 for dust that has just left a body to 0 for dust that goes with the wind.
    double freshness(Vec3 velocity) const;

    /// The speeds at which that is 0 and 1.
    std::pair<double, double> speeds() const { return {wind_, wind_ + burst_}; }

    double kept() const { return kept_; }

private:
    /// Returns whether one did.
    bool sendToSpring(World& world, std::size_t index) const;

    Landscape land_;
    double wind_;  ///< A speed.
    double burst_; ///< The most by which fresh dust is faster.
    double kept_;  ///< The share of that excess that is left after a step.
};

/// Copies particles into two sets, each in its old order.
void separateDust(const Particles& all, Particles& rest, Particles& dust);

} // namespace corpuscle

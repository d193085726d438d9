#pragma once

#include "step/collisions/box_index.hpp"
#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <vector>

namespace corpuscle {

/// Bounces under forces. A bounce between two kicks changes a path after its work was counted, which heats a world. So
/// discs that meet slowly sink in a little, and bounce in the middle of the kick, where that costs no energy.
class Overlaps {
public:
    /// How many parts a step needs for gravity to change little while two discs touch.
    int substeps(const Rules& rules, const Particles& particles, const Workers& workers);

    /// Bounces the discs that overlap, and were closing halfway through the kick. `before` has their velocities before
    /// it.
    void bounce(const Rules& rules, std::vector<Vec3>& before, Particles& particles, const Workers& workers);

private:
    struct Pair {
        std::uint32_t first;
        std::uint32_t second;
    };

    std::vector<Pair> find(const Rules& rules, const Particles& particles, const Workers& workers);

    std::vector<SweptBox> boxes_;
    BoxIndex index_;
};

} // namespace corpuscle

#pragma once

#include "sim/geometry.hpp"

#include <corpuscle/world.hpp>

#include <cstdint>
#include <vector>

namespace corpuscle {

/// A connected patch of the world in which particles are far denser than they would be if spread evenly.
struct Creature {
    std::size_t size = 0; ///< In particles.
    Vec2 centre;          ///< Inside the world's box, even if the creature lies across the seam.
    Vec2 velocity;        ///< The mean of its particles'.
    double radius = 0.0;  ///< The RMS distance of its particles from the centre.
};

inline constexpr std::uint32_t kNoCreature = UINT32_MAX;

struct Creatures {
    std::vector<Creature> all;             ///< The largest first.
    std::vector<std::uint32_t> ofParticle; ///< For each particle, an index into `all`, or kNoCreature.
};

/// Takes time in proportion to the number of particles, and much less of it than a step does.
Creatures findCreatures(const World& world);

} // namespace corpuscle

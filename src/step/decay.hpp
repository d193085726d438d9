#pragma once

#include "step/workers.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

struct DecayOutcome {
    ParticleId nextId = 0;
    bool isCapped = false; ///< A decay had to wait for room.
};

/// Replaces the particles that decay in the world's present step by their products, which stay in their creature.
/// `dust` is how many other particles count toward the population's cap.
DecayOutcome decayParticles(const World& world, Particles& particles, std::size_t dust, const Workers& workers);

} // namespace corpuscle

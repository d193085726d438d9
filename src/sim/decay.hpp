#pragma once

#include "sim/workers.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

struct DecayOutcome {
    ParticleId nextId = 0;
    bool isCapped = false; ///< A decay had to wait for room.
};

/// Replaces the particles that decay in the world's present step by their products.
DecayOutcome decayParticles(const World& world, Particles& particles, const Workers& workers);

} // namespace corpuscle

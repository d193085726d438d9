#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <vector>

namespace corpuscle {

struct DecayOutcome {
    ParticleId nextId = 0;
    bool isCapped = false;            ///< A decay or a reaction had to wait for room.
    std::vector<std::size_t> firings; ///< Of each reaction.
};

/// Replaces the particles that react or decay in the world's present step by their products, which stay in their
/// creature. `dust` is how many other particles count toward the population's cap, and `grid` is scratch.
/// In a world with reactions, the particles must be finite and within the boundary.
DecayOutcome decayParticles(const World& world, Particles& particles, std::size_t dust, CellGrid& grid,
                            const Workers& workers);

} // namespace corpuscle

#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/moments.hpp"
#include "step/forces/pair_table.hpp"
#include "step/workers.hpp"

#include <corpuscle/simulation.hpp>

// The processor's solvers. Each adds to `forces`.

namespace corpuscle {

/// The exact sums, which visit each unique pair once.
void addDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers);

void addDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers);

/// Adds the forces of a pair law of finite range. The particles must be in the grid's order.
void addGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers);

/// Whether addClumpPairLaw serves a world, and is the faster. That depends on the world alone.
bool suitsClumpSolver(const PairTable& table, const CellGrid& grid);

/// As addGridPairLaw, with one distance for both directions of a pair. `spare` is scratch.
void addClumpPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                     Forces& forces, std::vector<Forces>& spare, const Workers& workers);

/// The pair law of a food web, which acts within each body, in its own lengths. The members of creature i are those
/// from `starts[i]` up to `starts[i + 1]`, and their forces must be 0. `own` is scratch.
void setBodyPairLaw(const World& world, const PairTable& table, std::span<const std::uint32_t> starts,
                    const Particles& particles, Particles& own, Forces& forces, const Workers& workers);

void addTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, TreeMoments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers);

void addTreeGravity(const Rules& rules, const CellTree& tree, TreeMoments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers);

} // namespace corpuscle

#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/moments.hpp"
#include "step/forces/pair_table.hpp"
#include "step/workers.hpp"

#include <corpuscle/simulation.hpp>

// The exact sum. It visits each unique pair once, and adds to the forces on both of its particles.

namespace corpuscle {

void addDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers);

void addDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers);

/// Adds the forces of a pair law of finite range. The particles must be in the grid's order.
void addGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers);

void addTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, Moments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers);

void addTreeGravity(const Rules& rules, const CellTree& tree, Moments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers);

} // namespace corpuscle

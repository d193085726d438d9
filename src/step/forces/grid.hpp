#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/pair_table.hpp"

#include <corpuscle/simulation.hpp>

namespace corpuscle {

/// Adds the forces of a pair law of finite range. The particles must be in the grid's order.
void addGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers);

} // namespace corpuscle

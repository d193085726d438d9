#pragma once

#include "sim/forces/cell_grid.hpp"
#include "sim/forces/pair_table.hpp"

#include <corpuscle/simulation.hpp>

namespace corpuscle {

/// Sets the forces of a pair law of finite range, on particles that `grid` has arranged.
void setGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers);

} // namespace corpuscle

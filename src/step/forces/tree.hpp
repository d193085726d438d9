#pragma once

#include "step/forces/moments.hpp"

#include <corpuscle/simulation.hpp>

// The tree solver, for unlimited ranges. Cells that are far apart act on each other through series, and leaves that are
// not are summed exactly. The particles must be in the tree's order. `moments` is scratch.

namespace corpuscle {

void addTreePairLaw(const Rules& rules, const PairTable& table, const CellTree& tree, Moments& moments,
                    const Particles& particles, Forces& forces, const Workers& workers);

void addTreeGravity(const Rules& rules, const CellTree& tree, Moments& moments, const Particles& particles,
                    Forces& forces, const Workers& workers);

} // namespace corpuscle

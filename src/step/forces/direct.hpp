#pragma once

#include "step/forces/pair_table.hpp"
#include "step/workers.hpp"

#include <corpuscle/simulation.hpp>

// The exact sum. It visits each unique pair once, and adds to the forces on both of its particles.

namespace corpuscle {

void addDirectPairLaw(const Rules& rules, const PairTable& table, const Particles& particles, Forces& forces,
                      const Workers& workers);

void addDirectGravity(const Rules& rules, const Particles& particles, Forces& forces, const Workers& workers);

} // namespace corpuscle

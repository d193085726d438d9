#pragma once

#include "step/workers.hpp"

#include <corpuscle/world.hpp>

// Particles without mass. No force can say how they move, so they stay out of the solvers. Nor does the medium hold
// them.

namespace corpuscle {

/// Moves them out of `particles`.
Particles takeTestParticles(const Rules& rules, Particles& particles);

/// Changes their velocities by a step of the gravity of `bodies`.
void kickTestParticles(const Rules& rules, const Particles& bodies, Particles& tests, const Workers& workers);

} // namespace corpuscle

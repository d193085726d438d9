#pragma once

#include "formats/import/particle_table.hpp"

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Gives a scene of gravity alone, whose g and dt fit the table, a solver that follows its bodies at a pace that can be
/// watched. To that end it may make the lightest bodies test particles, or soften gravity and shorten dt. Either gets a
/// note in the table.
void fitSolver(ParticleTable& table, Scene& scene);

} // namespace corpuscle

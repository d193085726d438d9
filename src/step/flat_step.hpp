#pragma once

#include "step/forces/force_field.hpp"
#include "step/workers.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

/// Moves `particles` through one step of the flat law, as hunar4321's particle-life does: a pass for each ordered pair
/// of types, in which the receivers get `v = (v + F dt / mass) k` and `x += v dt`, where k is what drag leaves.
/// Its worlds need this: with one ordinary step they are several times too fast, and with smaller ones they collapse.
///
/// The particles must be finite and within the boundary. They are reordered. `field` sums gravity.
void stepInPasses(const World& world, Particles& particles, ForceField& field, Forces& forces, const Workers& workers);

} // namespace corpuscle

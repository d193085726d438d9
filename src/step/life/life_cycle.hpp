#pragma once

#include <corpuscle/world.hpp>

// docs/life-cycle.md describes the model.

namespace corpuscle {

/// The last stage of a step, on a world that has taken the rest of it.
void runLifeCycle(World& world);

/// The particles at which a creature would divide now.
std::size_t dividingSize(const World& world, const Individual& one);

/// Frees every particle and forgets every creature.
void clearLife(World& world);

/// Dust joins the nearest creature whose mouth it is in. Creatures that were born in this step do not eat yet.
void feedCreatures(World& world);

} // namespace corpuscle

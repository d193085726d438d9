#pragma once

#include <corpuscle/world.hpp>

// docs/life-cycle.md describes the model.

namespace corpuscle {

/// Under this share of its full size, a creature of a food web looks as starved as it soon may be.
inline constexpr double kStarvingShare = 0.34;

/// The last stage of a step, on a world that has taken the rest of it.
void runLifeCycle(World& world);

/// Whether that would read or change the particles.
bool isLifeCycleDue(const World& world);

/// The particles at which a creature would divide now.
std::size_t dividingSize(const World& world, const Individual& one);

/// Frees every particle and forgets every creature.
void clearLife(World& world);

} // namespace corpuscle

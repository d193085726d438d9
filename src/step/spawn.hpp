#pragma once

#include "model/geometry.hpp"
#include "model/random.hpp"

#include <corpuscle/origin.hpp>

namespace corpuscle {

/// A particle as its type's Spawn places it. It depends on the world's rules, seed and step, and on the id.
Particle spawnParticle(const World& world, TypeIndex type, ParticleId id);

/// Adds `count` new particles of a type, or as many as the limit of all worlds allows.
void spawnParticles(World& world, TypeIndex type, std::size_t count);

/// Gives a world other rules, with at least as many types. Each particle's mass is scaled as its type's has changed, so
/// that a spread of masses stays, and a test particle under a pair law gets the mass of its type.
void adoptRules(World& world, const Rules& rules);

/// No force leads out of a plane that holds all particles, so this puts each from `first` on a little off it, and dust
/// at any depth. Orbits stay as they are.
void liftFrom(World& world, std::size_t first);

} // namespace corpuscle

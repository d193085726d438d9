#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// A particle as its type's Spawn places it. It depends on the world's rules, seed and step, and on the id.
Particle spawnParticle(const World& world, TypeIndex type, ParticleId id);

/// Adds `count` new particles of a type, or as many as the limit of all worlds allows.
void spawnParticles(World& world, TypeIndex type, std::size_t count);

/// The nearest mass that single precision holds.
float representableMass(double mass);

} // namespace corpuscle

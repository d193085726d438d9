#pragma once

#include "model/geometry.hpp"
#include "model/random.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

/// A particle as its type's Spawn places it. It depends on the world's rules, seed and step, and on the id.
Particle spawnParticle(const World& world, TypeIndex type, ParticleId id);

/// Adds `count` new particles of a type, or as many as the limit of all worlds allows.
void spawnParticles(World& world, TypeIndex type, std::size_t count);

/// Scales each particle's mass as that of its type has changed, so that a spread of masses stays. A test
/// particle under a pair law gets the mass of its type.
void followTypeMasses(World& world, const std::vector<ParticleType>& before);

/// Whether the world is just what its rules and this seed start with.
bool isAsSpawned(const World& world, std::uint64_t seed);

} // namespace corpuscle

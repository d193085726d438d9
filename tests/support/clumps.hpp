#pragma once

#include "model/geometry.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

inline constexpr double kClumpRadius = 40;

/// A wrapped world of 1000 x 1000 without forces.
inline Rules roomyTorus(std::size_t types = 1) {
    Rules rules = emptySpace(types);
    rules.boundary = Boundary::Wrap;
    rules.width = rules.height = 1000;
    return rules;
}

/// Adds a disc of particles that move as one.
inline void addClump(World& world, Vec2 centre, std::size_t count, Vec2 velocity = {}) {
    Random random = randomFrom(world.nextId);
    for (std::size_t i = 0; i < count; ++i) {
        const double distance = kClumpRadius * std::sqrt(random.uniform());
        const Vec2 at = separation(world.rules, {}, centre + polar(distance, random.angle()));
        place(world, {0, 0, static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(velocity.x),
                      static_cast<float>(velocity.y)});
    }
}

/// A world for the life cycle in which nothing pushes, a core is 30 long, and nothing dies for lack of dust.
inline World stillHabitat(std::size_t types = 1) {
    World world{.rules = roomyTorus(types), .seed = 1};
    world.rules.law = Law::Lattice;
    world.rules.reach = 3;
    world.rules.gain = 0;
    std::ranges::fill(world.rules.eqDist, 30.0);
    world.rules.lifeCycle = {.enabled = true, .dustShare = 0};
    return world;
}

/// Gives the last `count` particles to an owner.
inline void giveLast(World& world, std::size_t count, Membership owner) {
    world.particles.creature.resize(world.particles.size() - count, kFree);
    world.particles.creature.resize(world.particles.size(), owner);
}

/// Adds a clump as a founder of its own.
inline Individual& addCreature(World& world, Vec2 centre, std::size_t count, Vec2 velocity = {}) {
    addClump(world, centre, count, velocity);
    giveLast(world, count, static_cast<Membership>(world.ecosystem.living.size()));
    const CreatureId id = world.ecosystem.nextId++;
    return world.ecosystem.living.emplace_back(Individual{.id = id, .founder = id, .family = id, .born = world.step});
}

} // namespace corpuscle::test

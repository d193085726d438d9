#pragma once

#include "support/worlds.hpp"

#include <algorithm>
#include <array>

namespace corpuscle::test {

inline Rules finiteRules(Law law, std::size_t types, Boundary boundary) {
    Rules rules = randomRules(law, types, types);
    rules.boundary = boundary;
    rules.reach = 3;
    rules.softening = 0.5;
    rules.gain = 1.5;
    rules.scale = 0.9;
    rules.asymmetry = 0.7;
    rules.repulsion = 2;
    return rules;
}

/// Deals the particles at random to three creatures, dust and the free. One genome lacks the last type.
inline World withCreatures(World world) {
    Random random = randomFrom(world.seed);
    world.rules.lifeCycle = {.enabled = true, .rivalry = 0.4};
    for (const std::size_t lacking : {0, 1, 0}) {
        Genome genome{Matrix(world.rules.types.size() - lacking, 0.0)};
        std::ranges::generate(genome.offsets, [&] { return random.uniform(-1, 1); });
        world.ecosystem.living.push_back({.id = world.ecosystem.nextId++, .genome = genome});
    }
    constexpr std::array<Membership, 5> kOwners{0, 1, 2, kDust, kFree};
    std::generate_n(std::back_inserter(world.particles.creature), world.particles.size() * 9 / 10,
                    [&] { return kOwners[random.below(kOwners.size())]; });
    world.particles.creature.resize(world.particles.size(), kFree);
    return world;
}

} // namespace corpuscle::test

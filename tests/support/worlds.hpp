#pragma once

#include "model/palette.hpp"
#include "model/random.hpp"

#include <corpuscle/simulation.hpp>

namespace corpuscle::test {

inline Random randomFrom(std::uint64_t seed) {
    return {seed, 0, 0, Purpose::User};
}

/// Open space with unit masses, and no forces or drag.
inline Rules emptySpace(std::size_t types = 1) {
    Rules rules;
    rules.boundary = Boundary::Open;
    rules.law = Law::None;
    while (rules.types.size() < types) {
        addType(rules, nextDefaultType(rules));
    }
    return rules;
}

/// Every entry of every matrix is drawn on its own, so that a mixed-up row and column cannot pass.
inline Rules randomRules(Law law, std::size_t types, std::uint64_t seed) {
    Rules rules = emptySpace(types);
    Random random = randomFrom(seed);
    rules.law = law;
    const auto fill = [&](Matrix& matrix, double min, double max) {
        for (double& entry : matrix) {
            entry = random.uniform(min, max);
        }
    };
    fill(rules.strength, 0.001, 0.02);
    fill(rules.eqDist, 4.0, 12.0);
    fill(rules.attraction, -1.0, 1.0);
    fill(rules.rMin, 2.0, 8.0);
    fill(rules.rMax, 10.0, 30.0);
    for (ParticleType& type : rules.types) {
        type.mass = random.uniform(0.5, 5.0);
    }
    return rules;
}

inline void place(World& world, Particle particle) {
    particle.id = world.nextId++;
    world.particles.add(particle);
}

/// Particles of random types, spread over the world's box, with speeds up to `speed` along each axis.
inline World scatteredWorld(const Rules& rules, std::size_t count, std::uint64_t seed, double speed = 0.0) {
    World world{.rules = rules, .seed = seed};
    Random random = randomFrom(seed);
    const auto within = [&](double half) { return static_cast<float>(random.uniform(-half, half)); };
    for (std::size_t i = 0; i < count; ++i) {
        const auto type = static_cast<TypeIndex>(random.below(rules.types.size()));
        place(world, {0, type, within(rules.width / 2), within(rules.height / 2), within(speed), within(speed),
                      static_cast<float>(rules.types[type].mass)});
    }
    for (std::size_t i = 0; i < count && rules.depth > 0; ++i) {
        world.particles.z.push_back(within(rules.depth / 2));
        world.particles.vz.push_back(within(speed));
    }
    return world;
}

inline World stepped(World world, int steps, int threads = 1) {
    Simulation simulation(std::move(world), threads);
    for (int step = 0; step < steps; ++step) {
        simulation.step();
    }
    return simulation.world();
}

} // namespace corpuscle::test

#pragma once

#include "analysis/creatures.hpp"
#include "support/worlds.hpp"

#include <corpuscle/scene.hpp>

namespace corpuscle::test {

/// A small food web whose rounds come quickly.
inline Scene quickWeb(std::uint64_t seed = 1, Law law = Law::Tent, std::size_t particles = 900) {
    Recipe recipe = usualRecipe(RecipeKind::FoodWeb);
    recipe.particles = particles;
    recipe.law = law;
    recipe.landChance = 0;
    Scene scene = makeScene(recipe, seed);
    scene.rules.lifeCycle.divideAt = 60;
    scene.rules.lifeCycle.roundSteps = 5;
    return scene;
}

inline World grownWeb(int steps, std::uint64_t seed = 1) {
    return stepped(spawnWorld(quickWeb(seed).rules, seed), steps);
}

/// An empty food web of one type, in which nothing changes but by hunting and steering. A core is 10 long.
inline World stillPond() {
    World world{.rules = emptySpace(), .step = 1000};
    Rules& rules = world.rules;
    rules.law = Law::Tent;
    rules.boundary = Boundary::Wrap;
    rules.width = rules.height = 1000;
    rules.gain = 0;
    rules.rMin(0, 0) = 10;
    rules.rMax(0, 0) = 30;
    rules.lifeCycle = {.enabled = true,
                       .mutation = 0,
                       .dustShare = 0,
                       .wind = 0,
                       .sight = 20,
                       .bite = 0.3,
                       .hunterShare = 1,
                       .upkeep = 0};
    return world;
}

/// Adds a founder, as an even disc of radius 12.
inline Individual& addFounder(World& world, Vec2 centre, std::size_t particles, const Genome& genome = {}) {
    const CreatureId id = world.ecosystem.nextId++;
    for (std::size_t i = 0; i < particles; ++i) {
        const auto index = static_cast<double>(i);
        const Vec2 at = centre + polar(12 * std::sqrt((index + 0.5) / static_cast<double>(particles)), 2.39996 * index);
        place(world, {.x = static_cast<float>(at.x), .y = static_cast<float>(at.y)});
        world.particles.creature.resize(world.particles.size());
        world.particles.creature.back() = static_cast<Membership>(world.ecosystem.living.size());
    }
    return world.ecosystem.living.emplace_back(
        Individual{.id = id, .founder = id, .family = id, .born = world.step, .genome = genome});
}

inline void addDust(World& world, Vec2 at) {
    place(world, {.x = static_cast<float>(at.x), .y = static_cast<float>(at.y)});
    world.particles.creature.back() = kDust;
}

} // namespace corpuscle::test

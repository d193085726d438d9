#pragma once

#include "edits/live_world.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

inline State stateOf(const World& world) {
    return {.origin = {.seed = world.seed}, .world = world};
}

inline Scene sceneOf(std::string_view recipeName, std::size_t particles, std::uint64_t seed = 1) {
    Recipe recipe = usualRecipe(recipeName);
    recipe.particles = particles;
    return makeScene(recipe, seed);
}

inline State stateOf(std::string_view recipeName, std::size_t particles, std::uint64_t seed = 1) {
    const Scene scene = sceneOf(recipeName, particles, seed);
    return {.origin = originOf(scene), .world = spawnWorld(scene.rules, seed)};
}

inline Scene sceneOf(const LiveWorld& live) {
    return live.origin().sceneWith(live.outline().rules);
}

} // namespace corpuscle::test

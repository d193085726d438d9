#pragma once

#include "sandbox/edit.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

inline State stateOf(const World& world) {
    return {.scene = {.seed = world.seed, .rules = world.rules}, .world = world};
}

inline State stateOf(std::string_view recipeName, std::size_t particles, std::uint64_t seed = 1) {
    Recipe recipe = usualRecipe(recipeName);
    recipe.particles = particles;
    const Scene scene = makeScene(recipe, seed);
    return {.scene = scene, .world = spawnWorld(scene.rules, seed)};
}

} // namespace corpuscle::test

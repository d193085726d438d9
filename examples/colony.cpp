// Makes a world from a recipe, steps it, and prints how fast each type moves.
#include <corpuscle/error.hpp>
#include <corpuscle/scene.hpp>
#include <corpuscle/simulation.hpp>

#include <cmath>
#include <iostream>
#include <vector>

int main() try {
    corpuscle::Recipe recipe = corpuscle::usualRecipe("colony");
    recipe.particles = 400;
    recipe.types = 4;
    const corpuscle::Scene scene = corpuscle::makeScene(recipe, /*seed=*/7);

    corpuscle::Simulation simulation(corpuscle::spawnWorld(scene.rules, scene.seed));
    while (simulation.world().step < 100) {
        simulation.step();
    }

    const corpuscle::World& world = simulation.world();
    std::vector<float> topSpeed(world.rules.types.size());
    for (std::size_t index = 0; index < world.particles.size(); ++index) {
        const corpuscle::Particle particle = world.particles.at(index);
        topSpeed[particle.type] = std::fmax(topSpeed[particle.type], std::hypot(particle.vx, particle.vy));
    }
    std::cout << world.particles.size() << " particles after " << world.step << " steps\n";
    for (std::size_t type = 0; type < topSpeed.size(); ++type) {
        std::cout << world.rules.types[type].name << " moves at up to " << topSpeed[type] << '\n';
    }
} catch (const corpuscle::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}

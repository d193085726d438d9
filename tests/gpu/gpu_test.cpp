#include "gpu/gpu.hpp"
#include "support/catch.hpp"
#include "support/force_worlds.hpp"
#include "support/plain_forces.hpp"
#include "text/solver_words.hpp"

#include <corpuscle/scene.hpp>

#include <thread>

namespace corpuscle::test {
namespace {

Simulation onGpu(const World& world, int threads = 1) {
    static const std::shared_ptr<ForceDevice> card = openGpu(Driver::Any);
    Simulation simulation(world, threads);
    simulation.useDevice(card);
    return simulation;
}

} // namespace

TEST_CASE("the card matches the plain sum for each law, boundary and count") {
    Rules rules =
        finiteRules(GENERATE(Law::Lattice, Law::Tent), GENERATE(1, 32), GENERATE(Boundary::Wrap, Boundary::Open));
    rules.method = GENERATE(Method::Auto, Method::Direct);
    rules.width = GENERATE(50, 400); // The smaller is less than twice the range.
    World world = scatteredWorld(rules, GENERATE(1, 65, 501), 3);
    world.particles.add({world.nextId++, 0, world.particles.x[0], world.particles.y[0]});
    CHECK(forceError(onGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card matches the plain sum for unlimited ranges") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent, Law::None), 4, Boundary::Open);
    rules.reach = 0;
    rules.g = 0.3;
    rules.softening = GENERATE(0.0, 2.0);
    const World world = scatteredWorld(rules, 700, 4);
    CHECK(forceError(onGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card matches the plain sum under the life cycle") {
    const World world =
        withCreatures(scatteredWorld(finiteRules(GENERATE(Law::Lattice, Law::Tent), 5, Boundary::Wrap), 900, 5));
    CHECK(forceError(onGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card leaves the tree to the processor, and takes the rest") {
    const Law law = GENERATE(Law::None, Law::Tent);
    Rules rules = finiteRules(law, 2, Boundary::Open);
    rules.g = 0.3;
    rules.softening = 2.0;
    rules.width = rules.height = 4000;
    const World world = scatteredWorld(rules, 30'000, 7);
    CHECK(describeSolvers(world.rules, world.particles.size(), true) ==
          (law == Law::None ? "tree" : "grid on gpu + tree"));
    const Forces usual = Simulation(world).forces();
    std::vector<Vec3> expected(usual.x.size());
    std::ranges::transform(usual.x, usual.y, expected.begin(), [](double x, double y) { return Vec3{x, y}; });
    CHECK(forceError(onGpu(world).forces(), expected) < (law == Law::None ? 1e-12 : 3e-5));
}

TEST_CASE("the card sums all of a clump that is longer than one task") {
    Rules rules = finiteRules(Law::Tent, 2, Boundary::Open);
    rules.width = rules.height = 8;
    const World world = scatteredWorld(rules, 17'000, 6);
    CHECK(forceError(onGpu(world).forces(), exactForces(world)) < 3e-5);
}

TEST_CASE("a run on the card repeats exactly, after a restart and on another thread") {
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.particles = 600;
    Rules rules = makeScene(recipe, 2).rules;
    rules.lifeCycle.gatherSteps = 40;
    const auto steppedOnGpu = [](const World& world, int steps, int threads) {
        Simulation simulation = onGpu(world, threads);
        for (int step = 0; step < steps; ++step) {
            simulation.step();
        }
        return simulation.world();
    };
    const World half = steppedOnGpu(spawnWorld(rules, 2), 50, 2);
    World resumed;
    std::thread([&] { resumed = steppedOnGpu(half, 50, 2); }).join();
    CHECK(resumed == steppedOnGpu(spawnWorld(rules, 2), 100, 1));
}

} // namespace corpuscle::test

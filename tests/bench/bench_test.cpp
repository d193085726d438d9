#include "bench/cases.hpp"
#include "bench/measure.hpp"
#include "bench/plain_loop.hpp"
#include "bench/simd_target.hpp"
#include "support/catch.hpp"
#include "support/plain_forces.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

#include <corpuscle/error.hpp>

#include <map>

namespace corpuscle::test {

TEST_CASE("the benchmark's force error is that against the plain sum") {
    // In settled creatures the forces nearly cancel, so the same rounding is a larger share of what is left.
    const auto [name, bound] = GENERATE(
        table<std::string, double>({{"gravity", 1e-5}, {"lattice", 1e-5}, {"tent", 1e-5}, {"ecosystem", 3e-5}}));
    const World world = makeBenchWorld(name, 400);
    Forces forces = Simulation(world, 1).forces();
    CHECK(sampledForceError(world, forces) < bound);
    for (float& force : forces.x) {
        force *= 1.03F;
    }
    CHECK(sampledForceError(world, forces) == Approx(forceError(forces, plainForces(world))).epsilon(0.001));
}

TEST_CASE("a particle of the tent benchmark has 50 neighbours") {
    const World world = makeBenchWorld("tent", 1000);
    const Particles& particles = world.particles;
    REQUIRE(particles.size() == 1000);
    double pairs = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec2 d = separation(world.rules, positionOf(particles, i), positionOf(particles, j));
            pairs += d.length() < world.rules.rMax(0, 0) ? 1 : 0;
        }
    }
    CHECK(2 * pairs / 1000 == Approx(50).epsilon(0.02));
}

TEST_CASE("the plain loop takes the same steps as the exact solver") {
    World world = makeBenchWorld("lattice", 100);
    world.rules.dt = 0.02;
    PlainLoop plain(world);
    for (int step = 0; step < 5; ++step) {
        plain.step();
    }
    CHECK(sampledForceError(world, plain.forces()) > 0.01);
    CHECK(sampledForceError(stepped(world, 5), plain.forces()) < 1e-4);
}

TEST_CASE("a measurement names the solver that ran") {
    CHECK(measureSteps(makeBenchWorld("tent", 200), "auto", 1, 0).solver == "grid");
    CHECK(measureSteps(makeBenchWorld("gravity", 200), "tree", 1, 0).solver == "tree");
    CHECK(measureSteps(makeBenchWorld("lattice", 200), "plain", 1, 0).solver == "plain");
}

TEST_CASE("a benchmark stays on the SIMD target that it names") {
    const World world = makeBenchWorld("lattice", 200);
    std::map<std::string, std::vector<float>> forcesOn;
    onEachSimdTarget([&] { forcesOn[simdTargetName()] = Simulation(world, 1).forces().x; });
    const std::string best = simdTargetName();
    for (const auto& [name, forces] : forcesOn) {
        useSimdTarget(name);
        for (int row = 0; row < 2; ++row) {
            CHECK(Simulation(world, 1).forces().x == forces);
            CHECK(simdTargetName() == name);
        }
    }
    useSimdTarget(best);
}

TEST_CASE("a benchmark refuses what it cannot measure") {
    const World tent = makeBenchWorld("tent", 10);
    CHECK_THROWS_AS(makeBenchWorld("soup", 10), Error);
    CHECK_THROWS_AS(useSimdTarget("AVX9"), Error);
    for (const char* solver : {"quick", "tree", "plain"}) {
        CHECK_THROWS_AS(measureSteps(tent, solver, 1, 0), Error);
    }
}

} // namespace corpuscle::test

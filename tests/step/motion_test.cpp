#include "analysis/totals.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"
#include "text/solver_words.hpp"

namespace corpuscle::test {
namespace {

/// Two unit masses whose separation has a semi-major axis of 1 and a period of 2 pi, starting at their farthest.
World keplerPair(double eccentricity, int stepsPerOrbit) {
    World world{.rules = emptySpace()};
    world.rules.g = 0.5;
    world.rules.dt = 2 * std::numbers::pi / stepsPerOrbit;
    const auto x = static_cast<float>((1 + eccentricity) / 2);
    const auto vy = static_cast<float>(std::sqrt((1 - eccentricity) / (1 + eccentricity)) / 2);
    place(world, {.x = x, .vy = vy});
    place(world, {.x = -x, .vy = -vy});
    return world;
}

double keplerEnergy(const World& world) {
    const Particles& p = world.particles;
    return totalsOf(world).kineticEnergy - world.rules.g / std::hypot(p.x[0] - p.x[1], p.y[0] - p.y[1]);
}

} // namespace

TEST_CASE("the step converges at second order") {
    const auto errorAfterOneOrbit = [](int steps) {
        const World start = keplerPair(0.3, steps);
        const World end = stepped(start, steps);
        return std::hypot(end.particles.x[0] - start.particles.x[0], end.particles.y[0] - start.particles.y[0]);
    };
    CHECK(errorAfterOneOrbit(100) / errorAfterOneOrbit(200) == Approx(4).epsilon(0.05));
    CHECK(errorAfterOneOrbit(200) / errorAfterOneOrbit(400) == Approx(4).epsilon(0.05));
}

TEST_CASE("the energy error stays bounded over many orbits") {
    constexpr int kStepsPerOrbit = 200;
    Simulation simulation(keplerPair(0.5, kStepsPerOrbit), 1);
    const double energy = keplerEnergy(simulation.world());
    const auto worstErrorOver = [&](int orbits) {
        double worst = 0;
        for (int step = 0; step < orbits * kStepsPerOrbit; ++step) {
            simulation.step();
            worst = std::max(worst, std::abs(keplerEnergy(simulation.world()) / energy - 1));
        }
        return worst;
    };
    const double early = worstErrorOver(2);
    CHECK(early < 2e-3);
    CHECK(worstErrorOver(200) < 1.2 * early);
}

TEST_CASE("momentum is conserved at asymmetry 0 and not above") {
    Rules rules = randomRules(GENERATE(Law::Lattice, Law::Tent), 4, 11);
    rules.reach = GENERATE(0.0, 3.0);
    rules.softening = 2;
    rules.g = 0.01;
    const auto momentumGained = [&](double asymmetry) {
        rules.asymmetry = asymmetry;
        return totalsOf(stepped(scatteredWorld(rules, 300, 1), 100)).momentum.length();
    };
    CHECK(momentumGained(0) < 1e-4 * momentumGained(1));
}

TEST_CASE("drag is integrated exactly at any value") {
    World world{.rules = emptySpace()};
    world.rules.drag = GENERATE(0.0, 1e-7, 0.3, 50.0, 1e30);
    world.rules.types[0].drag = 2;
    world.rules.density = 1 / std::numbers::pi; // A mass of 4 has a radius of 2.
    place(world, {.vx = 3, .mass = 4});
    const double gamma = world.rules.drag * 2 * (2 * 2) / 4;
    onEachSimdTarget([&] {
        CHECK(stepped(world, 10).particles.vx[0] == Approx(3 * std::exp(-gamma * 10 * world.rules.dt)).margin(1e-12));
    });
}

TEST_CASE("heavy drag gives the terminal velocity at once") {
    World world{.rules = emptySpace()};
    world.rules.g = 100;
    world.rules.drag = 1e4;
    world.rules.density = 1 / std::numbers::pi;
    place(world, {.x = 0});
    place(world, {.x = 10});
    CHECK(stepped(world, 1).particles.vx[0] == Approx(1 / 2e4));
}

TEST_CASE("the speed limit keeps the direction") {
    World world{.rules = emptySpace()};
    world.rules.maxSpeed = 5;
    const float factor = GENERATE(1.1F, 1e25F);
    place(world, {.vx = 3 * factor, .vy = -4 * factor});
    place(world, {.vx = 4, .vy = 1});
    place(world, {});
    onEachSimdTarget([&] {
        const Particles after = stepped(world, 1).particles;
        CHECK(after.vx[0] == Approx(3));
        CHECK(after.vy[0] == Approx(-4));
        CHECK(after.vx[1] == 4);
        CHECK(after.vx[2] == 0);
    });
}

TEST_CASE("a step that would not be finite is not taken") {
    World world{.rules = emptySpace()};
    world.rules.boundary = GENERATE(Boundary::Open, Boundary::Bounce, Boundary::Respawn);
    world.rules.maxSpeed = GENERATE(0.0, 10.0);
    world.rules.g = 1e30;
    place(world, {.x = 0, .mass = 100});
    place(world, {.x = 1e-6F, .mass = 100});
    Simulation simulation(world, 1);
    CHECK_THROWS_WITH(simulation.step(), mentions("smaller dt") && mentions("softening"));
    CHECK((simulation.world() == world));
}

TEST_CASE("a world that a program has broken is refused") {
    Simulation simulation(scatteredWorld(emptySpace(2), 10, 1), 1);
    simulation.world().particles.type[3] = 2;
    CHECK_THROWS_WITH(simulation.step(), mentions("type 2"));
    simulation.world().particles.x.pop_back();
    CHECK_THROWS_WITH(simulation.step(), mentions("differ in length"));
}

TEST_CASE("the flat law's solver is called passes") {
    World world{.rules = randomRules(Law::Flat, 2, 1)};
    CHECK(describeSolvers(world.rules, world.particles.size()) == "passes");
    world.rules.g = 1;
    CHECK(describeSolvers(world.rules, world.particles.size()) == "passes + direct");
}

} // namespace corpuscle::test

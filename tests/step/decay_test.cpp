#include "analysis/totals.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

constexpr double kAtOnce = 1e-9;

/// Only the first of three types is unstable, and only it is present.
World decayingWorld(std::size_t count, double halfLife, std::vector<TypeIndex> products) {
    World world = scatteredWorld(emptySpace(), count, 5, 2.0);
    world.rules = randomRules(Law::None, 3, 2);
    world.rules.decay = true;
    world.rules.types[0].halfLife = halfLife;
    world.rules.types[0].products = std::move(products);
    return world;
}

} // namespace

TEST_CASE("half of a type is left after each half-life") {
    World world = decayingWorld(20000, 0.625, {});
    world.rules.halfLifeScale = 2; // 20 steps.
    for (const double expected : {10000.0, 5000.0, 2500.0}) {
        world = stepped(world, 20);
        CHECK(static_cast<double>(world.particles.size()) == Approx(expected).margin(3 * std::sqrt(expected)));
    }
}

TEST_CASE("nothing decays while decay is off or at a half-life of 0") {
    World world = decayingWorld(100, kAtOnce, {});
    world.rules.decay = false;
    CHECK(stepped(world, 5).particles.size() == 100);
    CHECK(stepped(decayingWorld(100, 0, {}), 5).particles.size() == 100);
}

TEST_CASE("any decay with products conserves momentum") {
    std::vector<TypeIndex> products(GENERATE(range(1, 9)));
    for (std::size_t i = 0; i < products.size(); ++i) {
        products[i] = static_cast<TypeIndex>(1 + i % 2);
    }
    const World before = decayingWorld(50, kAtOnce, products);
    const World after = stepped(before, 1);
    REQUIRE(after.particles.size() == 50 * products.size());
    CHECK((totalsOf(after).momentum - totalsOf(before).momentum).length() < 1e-5);
    CHECK(after.particles.mass[0] == static_cast<float>(after.rules.types[1].mass));
}

TEST_CASE("a single product takes the place of its parent") {
    World world = decayingWorld(0, kAtOnce, {2});
    place(world, {.x = 3, .y = 4});
    const Particle product = stepped(world, 1).particles.at(0);
    CHECK(product.type == 2);
    CHECK(product.x == 3);
    CHECK(product.y == 4);
}

TEST_CASE("several products appear evenly on a ring outside each other's cores") {
    World world = decayingWorld(0, kAtOnce, {1, 1, 1, 1, 1, 1});
    world.rules.law = Law::Lattice;
    world.rules.eqDist(1, 1) = 11;
    place(world, {});
    const Particles ring = stepped(world, 1).particles;
    for (std::size_t i = 0; i < 6; ++i) {
        CHECK(std::hypot(ring.x[i], ring.y[i]) == Approx(11));
        CHECK(std::hypot(ring.x[i] - ring.x[(i + 1) % 6], ring.y[i] - ring.y[(i + 1) % 6]) == Approx(11));
    }
}

TEST_CASE("the cap admits decays in order of id") {
    World world = decayingWorld(10, kAtOnce, {1, 1, 1});
    std::ranges::reverse(world.particles.id);
    world.rules.maxParticles = 17;
    Simulation simulation(world, 1);
    simulation.step();
    CHECK(simulation.decayIsCapped());
    CHECK(simulation.world().particles.size() == 16);
    CHECK(std::ranges::min(simulation.world().particles.id) == 3);
}

TEST_CASE("a population above the cap can still shrink") {
    World world = decayingWorld(10, kAtOnce, {});
    world.rules.maxParticles = 2;
    CHECK(stepped(world, 1).particles.empty());
}

} // namespace corpuscle::test

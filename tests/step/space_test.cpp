#include "analysis/creatures.hpp"
#include "analysis/spread.hpp"
#include "model/parameters.hpp"
#include "scenes/scene_text.hpp"
#include "step/spawn.hpp"
#include "support/catch.hpp"
#include "support/force_worlds.hpp"

#include <numbers>

namespace corpuscle::test {
namespace {

World inIdOrder(World world) {
    const Particles shuffled = world.particles;
    for (std::size_t i = 0; i < shuffled.size(); ++i) {
        world.particles.set(shuffled.id[i], shuffled.at(i));
    }
    return world;
}

/// With each axis in the place of the next.
World cycled(World world) {
    Particles& particles = world.particles;
    std::swap(particles.x, particles.z);
    std::swap(particles.y, particles.z);
    std::swap(particles.vx, particles.vz);
    std::swap(particles.vy, particles.vz);
    return world;
}

} // namespace

TEST_CASE("in a cube, z is an axis like the others") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent, Law::None), 3,
                              GENERATE(Boundary::Wrap, Boundary::Bounce, Boundary::Open));
    rules.width = rules.height = rules.depth = 100;
    rules.g = rules.boundary == Boundary::Wrap ? 0 : 1;
    rules.drag = 0.1;
    rules.maxSpeed = 25;
    CAPTURE(rules.law, rules.boundary);
    const World start = scatteredWorld(rules, 200, 1, 20);
    const World one = inIdOrder(cycled(stepped(start, 10)));
    const World other = inIdOrder(stepped(cycled(start), 10));
    for (std::size_t i = 0; i < one.particles.size(); ++i) {
        REQUIRE((placeInSpace(one.particles, i) - placeInSpace(other.particles, i)).length() < 1e-2);
        REQUIRE((velocityInSpace(one.particles, i) - velocityInSpace(other.particles, i)).length() < 1e-2);
    }
}

TEST_CASE("a tilted circle closes after Kepler's period") {
    World world{.rules = emptySpace()};
    world.rules.method = GENERATE(Method::Direct, Method::Precise);
    world.rules.depth = 4;
    world.rules.g = 1;
    world.rules.dt = 2 * std::numbers::pi / 1000;
    place(world, {});
    place(world, {.x = 1, .vy = 0.6F, .mass = 0, .vz = 0.8F});
    const World quarter = inIdOrder(stepped(world, 250));
    CHECK((placeInSpace(quarter.particles, 1) - Vec3{0, 0.6, 0.8}).length() < 1e-4);
    CHECK((placeInSpace(inIdOrder(stepped(quarter, 750)).particles, 1) - Vec3{1, 0, 0}).length() < 1e-3);
}

TEST_CASE("balls meet along z, and miss each other if only their x and y cross") {
    World world{.rules = emptySpace()};
    world.rules.method = GENERATE(Method::Direct, Method::Precise);
    world.rules.collisions = GENERATE(Collisions::Bounce, Collisions::Merge);
    world.rules.depth = 100;
    world.rules.dt = 1;
    World missing = world;
    place(world, {.z = -10, .vz = 3});
    place(world, {.z = 10, .vz = -1});
    if (world.rules.collisions == Collisions::Bounce) {
        CHECK(inIdOrder(stepped(world, 10)).particles.vz == std::vector<float>{-1, 3});
    } else {
        CHECK(stepped(world, 10).particles.vz == std::vector<float>{1});
    }
    place(missing, {.x = -10, .vx = 2, .z = 5});
    place(missing, {.x = 10, .vx = -2});
    CHECK(inIdOrder(stepped(missing, 10)).particles.vx == std::vector<float>{2, -2});
}

TEST_CASE("heat gives each axis the same share") {
    Rules rules = emptySpace();
    rules.depth = 100;
    rules.drag = 2;
    rules.temperature = 3;
    const Particles particles = stepped(scatteredWorld(rules, 4000, 1), 100).particles;
    for (const auto axis : kVelocities) {
        double squares = 0;
        for (const double speed : particles.*axis) {
            squares += speed * speed;
        }
        CHECK(squares / 4000 == Approx(3).epsilon(0.08));
    }
}

TEST_CASE("each recipe runs in space, with the same bits on any threads") {
    const std::string name(GENERATE(from_range(parameterOf<&Recipe::kind>().choices)));
    CAPTURE(name);
    const Scene scene =
        sceneOfRecipe(name, 2, std::vector<std::string>{"recipe.dimensions=3"}, name == "orbits" ? 8 : 700);
    const World end = stepped(spawnWorld(scene.rules, scene.seed), 10);
    CHECK(std::ranges::count(end.particles.z, 0.0F) < 2);
    CHECK(end.particles.z.size() == end.particles.size());
    CHECK((stepped(spawnWorld(scene.rules, scene.seed), 10, 3) == end));
}

TEST_CASE("clumps that lie above each other are told apart, also across the seam") {
    Rules rules = emptySpace();
    rules.width = rules.height = rules.depth = 10;
    World world = scatteredWorld(rules, 200, 1);
    world.rules.width = world.rules.height = world.rules.depth = 200;
    world.rules.boundary = Boundary::Wrap;
    for (float& z : std::span(world.particles.z).first(120)) {
        z += z < 0 ? 100.0F : -100.0F;
    }
    const std::vector<CreatureBody> clumps = findClumps(world).all;
    REQUIRE(clumps.size() == 2);
    CHECK(clumps[0].size == 120);
    CHECK(std::abs(clumps[0].centre.z) == Approx(100).margin(1));
    CHECK(clumps[1].radius == Approx(5).margin(0.4));
}

TEST_CASE("the longest axis of a rod is along it, whichever way it points") {
    const Vec3 along = GENERATE(Vec3{0, 0, 1}, Vec3{0.6, 0, -0.8}, Vec3{-0.48, 0.64, 0.6}, Vec3{0.6, 0.8, 0});
    Spread spread;
    spread.add(along * 3);
    spread.add(directionOf(cross(along, {0.1, 0.2, 0})) * (along.z == 0 ? 0 : 1));
    CHECK(std::abs(dot(spread.longestAxis(), along)) == Approx(1));
    CHECK(spread.roundness() == Approx(along.z == 0 ? 0 : std::sqrt(0.5) / 3).margin(1e-6));
}

TEST_CASE("a plane has no columns for z, also after it has been in space") {
    const Rules flat = finiteRules(Law::Tent, 3, Boundary::Wrap);
    World world = stepped(scatteredWorld(flat, 100, 1), 1);
    CHECK(world.particles.z.capacity() == 0);
    Rules deep = flat;
    deep.depth = 80;
    adoptRules(world, deep);
    CHECK(std::ranges::count(stepped(world, 1).particles.vz, 0.0F) < 50);
    adoptRules(world, flat);
    CHECK(world.particles.z.capacity() + world.particles.vz.capacity() == 0);
}

} // namespace corpuscle::test

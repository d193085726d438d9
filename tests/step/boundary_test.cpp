#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

World boxWorld(Boundary boundary) {
    World world{.rules = emptySpace()};
    world.rules.boundary = boundary;
    world.rules.width = 100;
    world.rules.height = 40;
    world.rules.dt = 1;
    world.rules.density = 1 / std::numbers::pi; // The radius is the root of the mass.
    return world;
}

} // namespace

TEST_CASE("bounce reflects the edge of a particle") {
    World world = boxWorld(Boundary::Bounce);
    place(world, {.x = 45, .y = -17, .vx = 10, .vy = -1.5F, .mass = 4});
    const Particle after = stepped(world, 1).particles.at(0);
    CHECK(after.x == Approx(41));
    CHECK(after.vx == -10);
    CHECK(after.y == Approx(-17.5));
    CHECK(after.vy == 1.5F);
}

TEST_CASE("no speed leaves a particle outside the walls") {
    const Rules rules = boxWorld(GENERATE(Boundary::Bounce, Boundary::Wrap)).rules;
    const World after = stepped(scatteredWorld(rules, 500, 3, GENERATE(30.0, 1e4, 1e30)), 5);
    const double radius = rules.boundary == Boundary::Bounce ? 1 : 0;
    for (std::size_t i = 0; i < after.particles.size(); ++i) {
        REQUIRE(std::abs(after.particles.x[i]) + radius <= 50);
        REQUIRE(std::abs(after.particles.y[i]) + radius <= 20);
    }
}

TEST_CASE("a particle wider than the box rests in its middle") {
    World world = boxWorld(Boundary::Bounce);
    place(world, {.x = 5, .y = 5, .vx = 1, .vy = 1, .mass = 900});
    const Particle after = stepped(world, 2).particles.at(0);
    CHECK(after.x == 7);
    CHECK(after.y == 0);
}

TEST_CASE("wrap brings a particle back on the other side and open lets it go") {
    World world = boxWorld(Boundary::Wrap);
    place(world, {.x = 45, .y = -19, .vx = 10, .vy = -4});
    CHECK(stepped(world, 1).particles.at(0) == Particle{.x = -45, .y = 17, .vx = 10, .vy = -4});
    world.rules.boundary = Boundary::Open;
    CHECK(stepped(world, 1).particles.at(0) == Particle{.x = 55, .y = -23, .vx = 10, .vy = -4});
}

TEST_CASE("respawn starts a stray again as its type spawns") {
    World world = boxWorld(Boundary::Respawn);
    world.rules.types[0].spawn = {.pattern = Pattern::Point, .x = 7, .y = 8, .vx = 1};
    place(world, {.x = 30, .y = 30, .vx = 10, .vy = 6, .mass = 3});
    place(world, {.x = 0, .y = 45});
    const Particles after = stepped(world, 1).particles;
    CHECK(after.at(0) == Particle{.x = 7, .y = 8, .vx = 1, .mass = 3});
    CHECK(after.y[1] == 45);
}

TEST_CASE("every spawn pattern stays within its radius and within the walls") {
    Rules rules = emptySpace(3);
    rules.boundary = GENERATE(Boundary::Bounce, Boundary::Respawn);
    const auto pattern = static_cast<Pattern>(GENERATE(range(0, 8)));
    rules.types[1].spawn = {.count = 300, .pattern = pattern, .x = 20, .y = -10, .radius = 30};
    rules.types[2].spawn = {.count = 300, .pattern = pattern, .radius = 5000};
    const World world = spawnWorld(rules, 9);
    REQUIRE(world.particles.size() == 600);
    for (std::size_t i = 0; i < 600; ++i) {
        const Particle particle = world.particles.at(i);
        REQUIRE(std::max(std::abs(particle.x), std::abs(particle.y)) <= 100);
        REQUIRE((particle.type == 2 || std::max(std::abs(particle.x - 20), std::abs(particle.y + 10)) <= 30));
    }
}

TEST_CASE("spin 1 starts a light body on a circular orbit") {
    Rules rules = emptySpace(2);
    rules.g = 3;
    rules.softening = 10;
    rules.types[0].mass = 1e4;
    rules.types[0].spawn = {.count = 1, .pattern = Pattern::Point};
    rules.types[1].mass = 1e-4;
    rules.types[1].spawn = {.count = 1, .pattern = Pattern::Ring, .radius = 50, .spin = 1};
    const World start = spawnWorld(rules, 1);
    const World end = stepped(start, 130);
    CHECK(std::hypot(end.particles.x[1] - start.particles.x[1], end.particles.y[1] - start.particles.y[1]) > 50);
    CHECK(std::hypot(end.particles.x[1], end.particles.y[1]) ==
          Approx(std::hypot(start.particles.x[1], start.particles.y[1])).epsilon(0.002));
}

TEST_CASE("a step fills up an optional column that was left short, and validate names it") {
    World world = scatteredWorld(emptySpace(), 3, 1);
    world.rules.boundary = Boundary::Open;
    world.rules.method = Method::Precise;
    world.particles.exact.resize(2);
    CHECK_THROWS_WITH(validate(world), mentions("exact has 2"));
    CHECK(stepped(world, 1).particles.exact.size() == 3);
}

} // namespace corpuscle::test

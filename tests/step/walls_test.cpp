#include "model/land/land_map.hpp"
#include "model/particle_columns.hpp"
#include "support/catch.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

/// Whether a place is inside a closed line, by counting its crossings to the right. In a wrapped world, any image may
/// be.
bool isInside(const Rules& rules, const std::vector<Point>& ring, Vec2 place) {
    const int around = rules.boundary == Boundary::Wrap ? 1 : 0;
    bool isIn = false;
    for (int right = -around; right <= around; ++right) {
        for (int up = -around; up <= around; ++up) {
            const Vec2 image = place + Vec2{right * rules.width, up * rules.height};
            for (std::size_t end = 1; end < ring.size(); ++end) {
                const Point a = ring[end - 1];
                const Point b = ring[end];
                if ((a.y > image.y) != (b.y > image.y) && image.x < a.x + (image.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
                    isIn = !isIn;
                }
            }
        }
    }
    return isIn;
}

/// It crosses itself, and in a world with edges reaches past them.
std::vector<Point> randomRing(const Rules& rules, Random& random) {
    const Vec2 centre{rules.width * random.uniform(-0.5, 0.5), rules.height * random.uniform(-0.5, 0.5)};
    std::vector<Point> ring(3 + random.below(6));
    for (Point& point : ring) {
        point = {centre.x + rules.width * random.uniform(-0.45, 0.45),
                 centre.y + rules.height * random.uniform(-0.45, 0.45)};
    }
    ring.push_back(ring.front());
    return ring;
}

World oneParticleWith(const Stroke& stroke, Particle particle) {
    World world{.rules = emptySpace()};
    world.rules.dt = 1;
    world.rules.land = Land({stroke});
    place(world, particle);
    return world;
}

} // namespace

TEST_CASE("no particle passes thin, crossing or wrapped walls, at any speed") {
    for (std::uint64_t seed = 0; seed < 96; ++seed) {
        CAPTURE(seed);
        Random random = randomFrom(seed);
        Rules rules = randomRules(static_cast<Law>(seed % 4), 2, seed);
        rules.boundary = static_cast<Boundary>(seed / 4 % 3);
        rules.reach = 3;
        rules.width = random.uniform(100, 3000);
        rules.height = rules.width * random.uniform(0.3, 1.5);
        rules.drag = seed % 5 == 0 ? 0.01 : 0;
        rules.density = random.uniform(0.01, 1);
        rules.collisions = rules.law == Law::Flat ? Collisions::Pass : static_cast<Collisions>(seed / 12 % 3);
        const std::vector rings{randomRing(rules, random), randomRing(rules, random)};
        for (const std::vector<Point>& ring : rings) {
            rules.land = rules.land.with({.points = ring, .radius = std::pow(10.0, random.uniform(-7, 0.7))});
        }
        rules.land = rules.land.with({.kind = Terrain::Current, .points = rings[0], .radius = 40, .speed = -500});
        const double speed = rules.width / rules.dt * std::pow(10.0, random.uniform(-2.5, 1.5));
        World start = scatteredWorld(rules, 120, seed, speed);
        const Landscape land(rules);
        eraseWhere(start.particles,
                   [&](std::size_t i) { return land.rocks()->contains(positionOf(start.particles, i)); });

        const World end = stepped(start, 25);
        double moved = 0;
        for (std::size_t i = 0; i < end.particles.size(); ++i) {
            const Vec2 from = positionOf(start.particles, indexOf(start.particles, end.particles.id[i]).value_or(0));
            const Vec2 to = positionOf(end.particles, i);
            moved += (to - from).length();
            for (const std::vector<Point>& ring : rings) {
                REQUIRE(isInside(rules, ring, to) == isInside(rules, ring, from));
            }
        }
        CHECK(moved > rules.width / 10);
    }
}

TEST_CASE("a particle leaves a wall as light leaves a mirror") {
    const Stroke slope{.points = {{-100, -100}, {100, 100}}, .radius = std::numbers::sqrt2};
    const auto speed = static_cast<float>(GENERATE(1, 6, 60));
    const World end = stepped(oneParticleWith(slope, {.x = -22, .vx = speed}), static_cast<int>(60 / speed));
    CHECK((positionOf(end.particles, 0) - Vec2{-2, 40}).length() < 0.01);
    CHECK((velocityOf(end.particles, 0) - Vec2{0, speed}).length() < 1e-4);
}

TEST_CASE("walls elsewhere change nothing at the world's edges") {
    Rules rules = emptySpace();
    rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce, Boundary::Open);
    rules.dt = GENERATE(0.3, 20.0);
    World world{.rules = rules};
    place(world, {.x = 3, .y = 90, .vx = 31});
    place(world, {.x = -95, .y = 7, .vy = -43});
    const World bare = stepped(world, 30);
    world.rules.land = Land({{.points = {{0, 0}}, .radius = 20}});
    const World rocky = stepped(world, 30);
    for (const std::size_t i : {0, 1}) {
        CHECK((positionOf(rocky.particles, i) - positionOf(bare.particles, i)).length() < 0.01);
        CHECK(velocityOf(rocky.particles, i) == velocityOf(bare.particles, i));
    }
}

TEST_CASE("a particle that misses a wall's end goes straight on") {
    const World end =
        stepped(oneParticleWith({.points = {{0, 0}, {0, -50}}, .radius = 2}, {.x = -20, .y = 2.01F, .vx = 8}), 5);
    CHECK(positionOf(end.particles, 0) == Vec2{20, 2.01F});
}

TEST_CASE("a particle that a wall covers comes out on its own side") {
    const double radius = GENERATE(0.1, 3.0, 60.0);
    const auto x = static_cast<float>(GENERATE(-0.05, 0.05));
    const World end = stepped(oneParticleWith({.points = {{0, -500}, {0, 500}}, .radius = radius}, {.x = x}), 1);
    CHECK(end.particles.x[0] / std::copysign(radius, x) == Approx(1.07).margin(0.08));
}

TEST_CASE("no particle is spawned in rock, and no product of a decay is put beyond it") {
    Rules rules = emptySpace();
    rules.boundary = Boundary::Bounce;
    rules.land =
        Land({{.points = {{50, -200}, {50, 200}}, .radius = 50}, {.points = {{-2, -200}, {-2, 200}}, .radius = 0.1}});
    rules.types[0].spawn.count = 400;
    World world = spawnWorld(rules, 1);
    CHECK(std::ranges::max(world.particles.x) < 0);
    eraseWhere(world.particles, [&](std::size_t i) { return world.particles.x[i] > -2; });
    world.rules.decay = true;
    world.rules.density = 0.01;
    world.rules.types[0].halfLife = 1e-6;
    world.rules.types[0].products = {0, 0, 0};
    CHECK(std::ranges::max(stepped(world, 2).particles.x) < -2);
}

TEST_CASE("a world that is all rock stands still") {
    World world = oneParticleWith({.points = {{0, 0}}, .radius = 1e30}, {.x = 5, .vx = 1});
    world.rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce);
    CHECK(stepped(world, 3).particles == world.particles);
}

TEST_CASE("a current carries what has drag, by the law of drag") {
    const double drag = GENERATE(0.0, 0.1);
    World world =
        oneParticleWith({.kind = Terrain::Current, .points = {{90, 0}, {-90, 0}}, .radius = 20, .speed = 2}, {});
    world.rules.drag = drag;
    world.rules.maxSpeed = 0;
    place(world, {.y = 21});
    const World end = stepped(world, 10);
    const double rate = drag * 2 / std::sqrt(std::numbers::pi);
    CHECK(end.particles.vx[0] == Approx(-2 * (1 - std::exp(-10 * rate))).margin(1e-5));
    CHECK(end.particles.vy[0] == 0);
    CHECK(velocityOf(end.particles, 1) == Vec2{});
}

TEST_CASE("a current crosses the seam, and one of a single point whirls anticlockwise") {
    Rules rules = emptySpace();
    rules.boundary = Boundary::Wrap;
    rules.land = Land({{.kind = Terrain::Current, .points = {{80, 50}, {130, 50}}, .radius = 0.01, .speed = 3},
                       {.kind = Terrain::Current, .points = {{0, 0}}, .radius = 30, .speed = 2}});
    const Landscape land(rules);
    CHECK(land.flowAt({-80, 50}) == Vec2{3, 0});
    CHECK(land.flowAt({-60, 50}) == Vec2{});
    CHECK((land.flowAt({12, 0}) - Vec2{0, 2}).length() < 0.1);
}

TEST_CASE("land has the same bits on any threads and SIMD target") {
    Rules rules = randomRules(Law::Tent, 3, 1);
    rules.boundary = Boundary::Wrap;
    rules.portable = true;
    rules.drag = 0.2;
    rules.width = rules.height = 900;
    Random random = randomFrom(1);
    rules.land = Land({{.points = randomRing(rules, random), .radius = 9},
                       {.kind = Terrain::Current, .points = randomRing(rules, random), .radius = 90, .speed = 40}});
    const World start = scatteredWorld(rules, 9000, 1, 100);
    const World expected = stepped(start, 6);
    onEachSimdTarget([&] { CHECK((stepped(start, 6, 3) == expected)); });
}

} // namespace corpuscle::test

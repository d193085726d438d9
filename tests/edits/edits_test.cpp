#include "analysis/census.hpp"
#include "edits/launch_path.hpp"
#include "edits/live_world.hpp"
#include "model/type_table.hpp"
#include "step/motion.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"
#include "support/random_edits.hpp"
#include "support/states.hpp"

#include <corpuscle/error.hpp>

namespace corpuscle::test {
namespace {

bool isWithinWalls(const World& world) {
    const Rules& rules = world.rules;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const Vec2 at = positionOf(world.particles, i);
        const bool isInBox = std::abs(at.x) <= rules.width / 2 && std::abs(at.y) <= rules.height / 2;
        const bool isInside = rules.boundary == Boundary::Respawn ? at.length() <= rules.width / 2 * 1.000001 : isInBox;
        if (!isInside && rules.boundary != Boundary::Open) {
            return false;
        }
    }
    return true;
}

LiveWorld twoClumps() {
    World world{.rules = roomyTorus(2)};
    addClump(world, {490, 0}, 200);
    addClump(world, {0, 0}, 100);
    return {stateOf(world), 1};
}

} // namespace

TEST_CASE("thousands of random edits leave the world finite and within its limits") {
    const std::uint64_t seed = GENERATE(1, 2, 3);
    Random random = randomFrom(seed);
    LiveWorld live(stateOf("colony", 100), 1);
    for (int round = 0; round < 1500; ++round) {
        CAPTURE(seed, round);
        REQUIRE_NOTHROW(live.apply(randomEdit(sceneOf(live), random)));
        const std::size_t limit = std::max(live.world().particles.size(), live.world().rules.maxParticles);
        try {
            live.step();
            live.step();
        } catch (const Error& error) {
            REQUIRE_THAT(error.what(), mentions("was not taken"));
        }
        const World& world = live.world();
        REQUIRE(isFinite(world.particles, 0, world.particles.size()));
        REQUIRE(isWithinWalls(world));
        REQUIRE(world.particles.size() <= limit);
        REQUIRE(Census(world, {}).totals().populations.size() == world.rules.types.size());
    }
}

TEST_CASE("the mass slider rescales the living particles of its type") {
    LiveWorld live(stateOf("planets", 40), 1);
    const Particles before = live.world().particles;
    Scene scene = sceneOf(live);
    scene.rules.types[1].mass *= 4;
    live.apply(SceneDraft{scene}.edit());
    for (std::size_t i = 0; i < before.size(); ++i) {
        CHECK(live.world().particles.mass[i] == before.mass[i] * (before.type[i] == 1 ? 4 : 1));
    }
}

TEST_CASE("counts and removed types act on the running world") {
    LiveWorld live(stateOf("colony", 500), 1);
    Scene scene = sceneOf(live);
    scene.rules.types[0].spawn.count = 33;
    scene.rules.types[4].spawn.count = 170;
    live.apply(SceneDraft{scene}.edit());
    CHECK(totalsOf(live.world()).populations == std::vector<std::size_t>{33, 100, 100, 100, 170});
    removeType(scene, 1);
    live.apply(SceneDraft{.scene = scene, .removedType = 1}.edit());
    CHECK(totalsOf(live.world()).populations == std::vector<std::size_t>{33, 100, 100, 170});
}

TEST_CASE("an invalid edit is refused and changes nothing") {
    LiveWorld live(stateOf("colony", 50), 1);
    const State before = live.capture();
    Scene scene = sceneOf(live);
    scene.rules.dt = 0;
    CHECK_THROWS_WITH(live.apply(SceneDraft{scene}.edit()), mentions("world.dt"));
    CHECK_THROWS_WITH(live.apply(Paint{.count = kMaxParticles}), mentions("8000000"));
    CHECK((live.capture() == before));
}

TEST_CASE("brushes reach across the seam") {
    LiveWorld live = twoClumps();
    live.apply(Convert{{{-500, 0}, 60}, 1});
    CHECK(totalsOf(live.world()).populations == std::vector<std::size_t>{100, 200});
    live.apply(Erase{{{1500, 0}, 60}});
    live.apply(Paint{{{0, 500}, 20}, 1, 7});
    CHECK(totalsOf(live.world()).populations == std::vector<std::size_t>{100, 7});
    CHECK(isWithinWalls(live.world()));
}

TEST_CASE("a grabbed particle follows the hand and is thrown on release") {
    World world{.rules = roomyTorus()};
    place(world, {.x = 100, .vx = 3});
    place(world, {.x = 108});
    LiveWorld live(stateOf(world), 1);
    live.apply(Grab{{{102, 0}, 20}});
    live.apply(Carry{{-48, 30}});
    live.step();
    live.apply(Release{{5, 6}});
    CHECK(live.world().particles.at(0) == Particle{.x = -50, .y = 30, .vx = 5, .vy = 6});
    CHECK(live.world().particles.x[1] == 108);
}

TEST_CASE("currents draw in and push out and turn") {
    const auto velocityAfter = [](Current current) {
        World world{.rules = roomyTorus()};
        place(world, {.x = 10});
        LiveWorld live(stateOf(world), 1);
        live.apply(SetCurrent{{{}, 50}, current, 2});
        live.step();
        return velocityOf(live.world().particles, 0);
    };
    CHECK(velocityAfter(Current::Attract).x < 0);
    CHECK(velocityAfter(Current::Repel).x > 0);
    CHECK(velocityAfter(Current::Stir).y > 0);
}

TEST_CASE("a creature keeps its id as it moves and is outgrown") {
    LiveWorld live = twoClumps();
    const Census first(live.world(), {});
    REQUIRE(first.creatureCount() == 2);
    live.apply(Grab{{{}, 60}, true});
    live.apply(Carry{{-100, 300}});
    live.apply(Paint{{{-100, 300}, 40}, 0, 150});
    const Census second(live.world(), first);
    CHECK(first.clumpOf(0) != first.clumpOf(250));
    CHECK(second.clumpOf(0) == first.clumpOf(0));
    CHECK(second.clumpOf(400) == first.clumpOf(250));
}

TEST_CASE("a launched body follows its predicted path") {
    LiveWorld live(stateOf("planets", 20), 1);
    const std::vector<Vec2> path =
        predictLaunch(live.world(), {{300, 0}, {0, 30}, 1, live.world().rules.types[1].mass}, 400);
    const ParticleId id = live.world().nextId;
    live.apply(Paint{{{300, 0}, 0}, 1, 1, {0, 30}});
    for (int step = 0; step < 400; ++step) {
        live.step();
    }
    REQUIRE(live.world().particles.id.back() == id);
    CHECK((positionOf(live.world().particles, 20) - path.back()).length() < 1);
    CHECK((path.back() - path.front()).length() > 100);
}

} // namespace corpuscle::test

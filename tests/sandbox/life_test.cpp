#include "analysis/lineage.hpp"
#include "edits/scene_edits.hpp"
#include "model/validation.hpp"
#include "recipes/population.hpp"
#include "sandbox/sandbox.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"
#include "support/states.hpp"

namespace corpuscle::test {
namespace {

World twoCreatures() {
    World world = stillHabitat(3);
    addCreature(world, {-300, 0}, 60);
    addCreature(world, {490, 0}, 80);
    world.rules.types[0].spawn.count = 140;
    return world;
}

} // namespace

TEST_CASE("dividing, killing and switching the life cycle off are each one undo") {
    const State start = stateOf(twoCreatures());
    SetRules off{start.origin, start.world.rules};
    off.rules.lifeCycle.enabled = false;
    Sandbox sandbox(start, 1);
    const auto livingAfter = [&](const Edit& edit, UndoGroup group) {
        sandbox.apply(edit, group);
        const std::size_t living = sandbox.live().world().ecosystem.living.size();
        sandbox.undo();
        CHECK((sandbox.live().world() == start.world));
        return living;
    };
    CHECK(livingAfter(DealFate{2, Fate::Divided}, 1) == 3);
    CHECK(livingAfter(DealFate{2, Fate::Killed}, 2) == 1);
    CHECK(livingAfter(DealFate{9, Fate::Killed}, 3) == 2);
    CHECK(livingAfter(off, 4) == 0);
}

TEST_CASE("removing a type removes its genes") {
    World world = twoCreatures();
    Genome& genome = world.ecosystem.living[0].genome = {Matrix(3, 0.0), {0.1, 0.2, 0.3}};
    genome.offsets(2, 1) = 0.5;
    LiveWorld live(stateOf(world), 1);
    SceneDraft edit{.scene = sceneOf(live), .removedType = 0};
    removeType(edit.scene, 0);
    live.apply(edit.edit());
    const Genome& after = live.world().ecosystem.living[0].genome;
    CHECK(after.diet == std::vector{0.2, 0.3});
    CHECK(after.offsets(1, 0) == 0.5);
}

TEST_CASE("a world that is stretched keeps its creatures' sizes") {
    LiveWorld live(stateOf(twoCreatures()), 1);
    const CreatureBody before = livingCreatures(live.world()).all[1];
    SceneDraft edit{.scene = sceneOf(live), .stretch = 3};
    edit.scene.rules.width = edit.scene.rules.height = 3000;
    live.apply(edit.edit());
    const CreatureBody after = livingCreatures(live.world()).all[1];
    CHECK(after.radius == Approx(before.radius).epsilon(1e-4));
    CHECK(after.centre.x == Approx(3 * before.centre.x).epsilon(1e-4));
}

TEST_CASE("more particles keep the mix of types that has evolved") {
    World world = twoCreatures(); // All of the first type.
    world.rules.types[0].spawn.count = world.rules.types[1].spawn.count = 70;
    LiveWorld live(stateOf(world), 1);
    SceneDraft edit{sceneOf(live)};
    edit.stretch = resizePopulation(edit.scene, 210);
    live.apply(edit.edit());
    CHECK(totalsOf(live.world()).populations == std::vector<std::size_t>{210, 0, 0});
}

TEST_CASE("every recipe's world can be brought to life, and an unmet need turns that off with a note") {
    Scene scene = sceneOf(GENERATE("classic", "organism", "planets", "galaxy", "colony"), 100);
    Rules& rules = scene.rules;
    rules.boundary = Boundary::Open;
    const std::vector<ParticleType> types = rules.types;
    CHECK_THAT(meetNeed(scene, *unmetNeed("life_cycle.enabled", rules)).value_or(""),
               mentions("wrapped edges") || mentions("and room"));
    CHECK(std::ranges::equal(rules.types, types, {}, &ParticleType::name, &ParticleType::name));
    CHECK(rules.g == 0);
    CHECK(scene.view.dotSize >= 1);
    CHECK(rules.lifeCycle.enabled);
    CHECK_NOTHROW(validate(rules));

    const Rules before = rules;
    rules.boundary = Boundary::Open;
    CHECK_THAT(resolveConflicts(rules, before).value_or(""), mentions("The life cycle is off, since dust"));
    CHECK_FALSE(rules.lifeCycle.enabled);
}

TEST_CASE("a click picks the creature under it, across the seam too") {
    const World world = twoCreatures();
    CHECK(nearestCreature(world, {{-490, 10}, 5}) == 1U);
    CHECK(nearestCreature(world, {{-290, 0}, 5}) == 0U);
    CHECK_FALSE(nearestCreature(world, {{0, 0}, 5}));
}

TEST_CASE("a lineage goes on with a child, back to the parent, and ends with a death") {
    const World start = twoCreatures();
    Lineage lineage(start.ecosystem.living[0]);
    World world = start;
    dealFate(world, 1, Fate::Divided);
    CHECK(lineage.follow(world.ecosystem) == 1U);
    CHECK(lineage.id() == 3);
    CHECK(youngestOf(world.ecosystem, lineage.family()).value_or(lineage).id() == 4);

    CHECK(lineage.follow(start.ecosystem) == 0U);
    world = start;
    dealFate(world, 1, Fate::Killed);
    CHECK_FALSE(lineage.follow(world.ecosystem));
    CHECK_FALSE(youngestOf(world.ecosystem, 1));
}

} // namespace corpuscle::test

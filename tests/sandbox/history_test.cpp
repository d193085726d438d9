#include "edits/scene_edits.hpp"
#include "model/bodies.hpp"
#include "sandbox/sandbox.hpp"
#include "support/catch.hpp"
#include "support/random_edits.hpp"
#include "support/states.hpp"

namespace corpuscle::test {
namespace {

void advanceBy(Sandbox& sandbox, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        sandbox.advance();
    }
}

void seek(Sandbox& sandbox, Tick tick) {
    while (!sandbox.seekToward(tick)) {
    }
}

SetRules withGain(Sandbox& sandbox, double gain) {
    SceneDraft edit{sceneOf(sandbox.live())};
    edit.scene.rules.gain = gain;
    return edit.edit();
}

} // namespace

TEST_CASE("undoing a slider drag puts the old value back in the running world") {
    Sandbox sandbox(stateOf("colony", 100), 1);
    for (const double gain : {1.5, 2.0, 3.0}) {
        sandbox.apply(withGain(sandbox, gain), 1);
        advanceBy(sandbox, 5);
    }
    const Particles particles = sandbox.live().world().particles;
    sandbox.undo();
    CHECK(sandbox.live().world().rules.gain == 1);
    CHECK((sandbox.live().world().particles == particles));
    CHECK(sandbox.history().undoable == 0);
    sandbox.redo();
    CHECK(sandbox.live().world().rules.gain == 3);
}

TEST_CASE("undoing a stroke or new rules or an open returns to the world before it") {
    Sandbox sandbox(stateOf("colony", 100), 1);
    advanceBy(sandbox, 10);
    const State before = sandbox.live().capture();
    const Edit edit = GENERATE(Edit{Erase{{{}, 80}}}, Edit{Restart{{}, sceneOf("life", 30).rules, 1}},
                               Edit{Replace{std::make_shared<State>(stateOf("planets", 9))}});
    sandbox.apply(edit, 1);
    advanceBy(sandbox, 7);
    sandbox.apply(Paint{{{}, 10}, 0, 3}, 1);
    const State after = sandbox.live().capture();
    sandbox.undo();
    CHECK((sandbox.live().capture() == before));
    sandbox.redo();
    CHECK((sandbox.live().capture() == after));
}

TEST_CASE("playing on from the past repeats the strokes that were made") {
    Sandbox sandbox(stateOf("colony", 100), 1);
    advanceBy(sandbox, 20);
    sandbox.apply(SetCurrent{{{}, 100}, Current::Stir, 2}, 1);
    advanceBy(sandbox, 300);
    sandbox.apply(Release{}, 1);
    const State end = sandbox.live().capture();
    seek(sandbox, 5);
    CHECK(sandbox.live().world().step == 5);
    advanceBy(sandbox, 317);
    CHECK((sandbox.live().capture() == end));
}

TEST_CASE("an edit in the past branches and the other future can be returned to") {
    Sandbox sandbox(stateOf("colony", 100), 1);
    sandbox.apply(Grab{{{}, 100}, true}, 1);
    advanceBy(sandbox, 50);
    sandbox.apply(Release{}, 1);
    const State first = sandbox.live().capture();
    seek(sandbox, 20);
    sandbox.apply(withGain(sandbox, 2), 2);
    CHECK(sandbox.live().hand().isIdle());
    advanceBy(sandbox, 10);
    const State second = sandbox.live().capture();
    REQUIRE(sandbox.history().otherFutures == 1);

    sandbox.returnToOtherFuture();
    CHECK((sandbox.live().capture() == first));
    seek(sandbox, 40);
    CHECK(sandbox.live().world().step == 39);
    sandbox.returnToOtherFuture();
    CHECK((sandbox.live().capture() == second));
}

TEST_CASE("history keeps to its budget by thinning before it forgets") {
    State start = stateOf(scatteredWorld(emptySpace(), 6000, 1, 1.0));
    constexpr std::size_t kBudget = 2'000'000; // About eleven states.
    Sandbox sandbox(start, 1, kBudget);
    advanceBy(sandbox, 1500);
    CHECK(sandbox.history().begin == 0);
    CHECK(sandbox.history().bytes <= kBudget);
    for (UndoGroup stroke = 0; stroke < 40; ++stroke) {
        sandbox.apply(Paint{}, stroke);
        advanceBy(sandbox, 3);
        REQUIRE(sandbox.history().bytes <= kBudget);
    }
    CHECK(sandbox.history().undoable < 40);
    CHECK(sandbox.history().undoable > 2);
    sandbox.setHistoryBytes(kBudget / 3);
    CHECK(sandbox.history().begin > 0);
    seek(sandbox, 0);
    CHECK(sandbox.history().now == sandbox.history().begin);
}

TEST_CASE("the last action can be undone even if it alone is over the budget") {
    const State start = stateOf("colony", 100);
    Sandbox sandbox(start, 1, 10);
    sandbox.apply(Erase{{{}, 1000}}, 1);
    advanceBy(sandbox, 450);
    sandbox.undo();
    CHECK((sandbox.live().capture() == start));
}

TEST_CASE("a group that changes rules and then particles is undone whole") {
    const State start = stateOf("colony", 100);
    Sandbox sandbox(start, 1);
    SceneDraft draft{sceneOf(sandbox.live())};
    draft.scene.rules.types[1].name = "typed";
    sandbox.apply(draft.edit(), 1);
    removeType(draft.scene, 1);
    draft.removedType = 1;
    sandbox.apply(draft.edit(), 1);
    sandbox.undo();
    CHECK((sandbox.live().world() == start.world));
}

TEST_CASE("undo brings back the masses and digits that a change of rules wrote over") {
    Rules rules = sceneOf("planets", 9).rules;
    rules.law = Law::None;
    rules.drag = rules.maxSpeed = 0;
    rules.boundary = Boundary::Open;
    rules.method = Method::Precise;
    Rules after = rules;
    double mass = 0.7;
    SECTION("leaving the precise solver") {
        after.method = Method::Auto;
    }
    SECTION("a type made massless") {
        after.types[0].mass = 0;
    }
    SECTION("a massless type given mass") {
        rules.types[0].mass = 0;
    }
    SECTION("a law that gives a test particle mass") {
        rules.method = after.method = Method::Auto;
        after.law = Law::Tent;
        mass = 0;
    }
    World world = spawnWorld(rules, 1);
    fitColumns(rules, world.particles);
    setBody(world.particles, 0, {{0.1, 0.2}, {0.3, 0.4}, mass});
    Sandbox sandbox(stateOf(world), 1);
    sandbox.apply(SetRules{sandbox.live().origin(), after}, 1);
    const World changed = sandbox.live().world();
    REQUIRE((changed.particles != world.particles));
    sandbox.undo();
    CHECK((sandbox.live().world() == world));
    sandbox.redo();
    CHECK((sandbox.live().world() == changed));
}

TEST_CASE("reactions follow a type that is renamed or renumbered, and undo brings back those of a removed one") {
    State start = stateOf("colony", 100);
    start.world.rules.reactions = {{0, {1}, 5, 2, 9}, {2, {3, 4}, 5, 4, 9}, {3, {}, 5, 1, 9}};
    Sandbox sandbox(start, 1);
    SceneDraft edit{sceneOf(sandbox.live())};
    edit.scene.rules.types[4].name = "renamed";
    removeType(edit.scene, edit.removedType.emplace(1));
    sandbox.apply(edit.edit(), 1);
    advanceBy(sandbox, 3);
    CHECK(sandbox.live().world().rules.reactions == std::vector<Reaction>{{1, {2, 3}, 5, 3, 9}});
    CHECK(sandbox.live().world().rules.types[3].name == "renamed");
    sandbox.undo();
    CHECK((sandbox.live().world() == start.world));
}

} // namespace corpuscle::test

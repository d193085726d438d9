#include "recipes/population.hpp"
#include "sandbox/editor.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"
#include <numeric>

namespace corpuscle::test {
namespace {

struct PausedEditor {
    PausedEditor() { editor.setPaused(true); }

    void catchUp() {
        do {
            std::this_thread::yield();
            editor.refresh();
        } while (!editor.isCaughtUp());
    }

    template <class Change>
    void change(Change change) {
        SceneDraft edit{editor.scene()};
        change(edit);
        editor.change(edit);
    }

    void undo() {
        editor.send(command::Undo{});
        catchUp();
    }

    Scene start = sceneOf("colony", 200);
    Editor editor{{originOf(start), start.view, spawnWorld(start.rules, start.seed)}, 1, [] {}};
};

} // namespace

TEST_CASE_METHOD(PausedEditor, "a drag shows at once, ends at its last value, and is undone as one") {
    CHECK(editor.isPaused());
    editor.beginUndoGroup();
    for (int gain = 2; gain <= 40; ++gain) {
        change([&](SceneDraft& edit) { edit.scene.rules.gain = gain; });
        editor.refresh();
        REQUIRE(editor.scene().rules.gain == gain);
    }
    catchUp();
    CHECK(editor.world().rules.gain == 40);
    undo();
    CHECK(editor.scene().rules == start.rules);
}

TEST_CASE_METHOD(PausedEditor, "the view is no part of history") {
    change([](SceneDraft& edit) { edit.scene.rules.gain = 2; });
    change([](SceneDraft& edit) { edit.scene.view.glow = 2.5; });
    editor.view().x = 30;
    catchUp();
    CHECK(editor.frame().history.undoable == 1);
    undo();
    CHECK(editor.scene().view.glow == 2.5);
    CHECK(editor.scene().view.x == 30);
}

TEST_CASE_METHOD(PausedEditor, "each world and each count gets its own view back") {
    editor.view().span = 100;
    editor.restart(sceneOf("planets", 50));
    catchUp();
    CHECK(editor.scene().view == sceneOf("planets", 50).view);
    undo();
    CHECK(editor.scene().view.span == 100);

    change([](SceneDraft& edit) { edit.stretch = resizePopulation(edit.scene, 800); });
    catchUp();
    CHECK(editor.world().particles.size() == 800);
    CHECK(editor.scene().view.span == 200);
    undo();
    CHECK(editor.scene().view.span == 100);
}

TEST_CASE_METHOD(PausedEditor, "gravity in a wrapped world brings walls and a notice") {
    change([](SceneDraft& edit) { edit.scene.rules.g = 1; });
    catchUp();
    CHECK(editor.world().rules.boundary == Boundary::Bounce);
    const std::vector<Notice> notices = editor.takeNotices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].text.find("Wrapping is off") != std::string::npos);

    change([](SceneDraft& edit) { edit.scene.rules.g = 2; });
    change([](SceneDraft& edit) { edit.scene.rules.g = 0; });
    CHECK(editor.scene().rules.boundary == Boundary::Wrap);
}

TEST_CASE_METHOD(PausedEditor, "a world that had its own walls keeps them, whatever was done in another") {
    Scene walled = start;
    walled.rules.boundary = Boundary::Bounce;
    walled.rules.g = 1;
    editor.restart(walled);
    editor.restart(start);
    change([](SceneDraft& edit) { edit.scene.rules.g = 1; });
    undo();
    undo();
    change([](SceneDraft& edit) { edit.scene.rules.g = 0; });
    CHECK(editor.scene().rules.boundary == Boundary::Bounce);
}

TEST_CASE_METHOD(PausedEditor, "an invalid scene is refused with its reason") {
    change([](SceneDraft& edit) { edit.scene.rules.dt = -1; });
    CHECK(editor.scene() == start);
    const std::vector<Notice> notices = editor.takeNotices();
    REQUIRE(notices.size() == 1);
    CHECK(notices[0].isError);
    CHECK(notices[0].text.find("world.dt") != std::string::npos);
}

TEST_CASE("a range that gave way to its core goes back with it, and so does a core") {
    const Rules start = sceneOf("life", 10).rules;
    const auto member = GENERATE(&Rules::rMin, &Rules::rMax);
    ConflictResolver resolver;
    Rules rules = start;
    for (const double factor : {3.0, 10.0, 5.0, 1.0}) {
        const Rules before = rules;
        (rules.*member)(0, 1) = (start.*member)(0, 1) * (member == &Rules::rMin ? factor : 1 / factor);
        resolver.resolve(rules, before);
        CHECK(rules.rMin(0, 1) < rules.rMax(0, 1));
    }
    CHECK(rules == start);
}

TEST_CASE("a tenth of the way along its slider, gravity is plain within seconds") {
    Scene scene = sceneOf(GENERATE("life", "colony"), 400);
    scene.rules.boundary = Boundary::Bounce;
    scene.rules.gain = 0;
    scene.rules.g = gravityFor(scene).slider.max / 10;
    const auto spreadOf = [](const World& world) {
        return std::inner_product(world.particles.x.begin(), world.particles.x.end(), world.particles.x.begin(), 0.0);
    };
    const World start = spawnWorld(scene.rules, 1);
    const double left = spreadOf(stepped(start, static_cast<int>(3 * scene.view.stepsPerSecond))) / spreadOf(start);
    CHECK(left < 0.9);
    CHECK(left > 0.3);
}

} // namespace corpuscle::test

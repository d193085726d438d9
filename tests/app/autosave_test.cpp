#include "support/open_app.hpp"

#include <array>

namespace corpuscle::test {
namespace {

struct Leaving : OpenApp {
    Leaving() : OpenApp(sceneOf("colony", 20)) {
        app.editor.view().stepsPerSecond = 1; // A minute takes 60 steps.
        catchUp();
    }

    void run(std::uint64_t steps) {
        app.editor.send(command::Advance{steps});
        catchUp();
    }

    void paint() {
        app.editor.beginUndoGroup();
        app.editor.apply(Paint{{{}, 10}, 0, 3});
        catchUp();
    }

    /// How many of the autosaves that no window is writing to hold this world.
    std::ptrdiff_t timesKept(const World& kept) const {
        return std::ranges::count_if(Autosave(folders.autosaves()).earlier(),
                                     [&](const auto& file) { return openDocument(file).world == kept; });
    }
};

} // namespace

TEST_CASE_METHOD(Leaving, "a world that was edited or had run for a minute is kept, however it is left") {
    const bool isEdited = GENERATE(true, false);
    isEdited ? paint() : run(61);
    const World left = world();
    const int way = GENERATE(0, 1, 2, 3, 4, 5, 6);
    CAPTURE(isEdited, way);
    if (way == 0) {
        app.documents.open(fixturePath("snapshot-format-1.corpuscle"));
    } else if (way < 4) {
        app.perform(std::array{Action::NewRules, Action::Respawn, Action::NewEmpty}[way - 1]);
    } else if (way == 4) {
        press('Z', kCtrl);
        if (isEdited) { // What is undone is not wanted.
            CHECK(timesKept(left) == 0);
            return;
        }
    } else {
        press(',');
        if (way == 5) { // It starts a branch.
            paint();
        }
    }
    catchUp();
    app.close();
    CHECK(timesKept(left) == 1);
}

TEST_CASE_METHOD(Leaving, "a left world has the edits that no frame showed, and its own view") {
    SceneDraft draft{app.editor.scene()};
    draft.scene.rules.gain = 7;
    draft.scene.view.span = 123;
    app.editor.change(draft);
    app.perform(Action::NewRules);
    app.close();
    const WorldFile kept = openDocument(Autosave(folders.autosaves()).earlier().at(0));
    CHECK(kept.world.rules.gain == 7);
    CHECK(kept.view.span == 123);
}

TEST_CASE_METHOD(Leaving, "a glance is not kept, and a world is not kept twice") {
    run(59);
    const World glanced = world();
    press('G');
    paint();
    const World edited = world();
    press('G');
    press('Z', kCtrl);
    press('G');
    CHECK(timesKept(glanced) == 0);
    CHECK(timesKept(edited) == 1);
}

TEST_CASE_METHOD(Leaving, "undoing a stroke keeps the minute that has run since") {
    paint();
    run(61);
    const World evolved = world();
    press('Z', kCtrl);
    CHECK(timesKept(evolved) == 1);
}

TEST_CASE_METHOD(Leaving, "a left world that could not be written is tried again") {
    writeFileAtomically(folders.data, "in the way");
    paint();
    const World edited = world();
    press('G');
    std::filesystem::remove(folders.data);
    app.close();
    CHECK(timesKept(edited) == 1);
}

TEST_CASE_METHOD(Leaving, "a left world is listed at once, with its name and a thumbnail") {
    paint();
    const std::string name = app.editor.scene().name;
    press('G');
    Autosaver& autosaver = app.documents.autosaver();
    autosaver.findEarlier();
    catchUp();
    autosaver.wantPreview(autosaver.earlier().at(0));
    catchUp();
    const WorldPreview& preview = autosaver.preview(autosaver.earlier()[0]);
    CHECK(preview.name == name);
    CHECK(preview.facts == "23 particles, step 0");
    CHECK_FALSE(preview.thumbnail.rgb.empty());
}

} // namespace corpuscle::test

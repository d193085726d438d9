#include "support/open_app.hpp"

namespace corpuscle::test {

TEST_CASE_METHOD(OpenApp, "new rules keep the look, the speed and the colours that the user chose") {
    SceneDraft draft{app.editor.scene()};
    draft.scene.rules.types[1].color = {1, 2, 3};
    draft.scene.view.trails = 2;
    draft.scene.view.background = {9, 8, 7};
    app.editor.change(draft);
    press('>');
    const View chosen = app.editor.view();
    press('G');
    press('G');
    CHECK(world().seed != 1);
    CHECK(world().rules.types[1].color == Color{1, 2, 3});
    CHECK(app.editor.view().trails == 2);
    CHECK(app.editor.view().background == chosen.background);
    CHECK(app.editor.view().stepsPerSecond == chosen.stepsPerSecond);
}

TEST_CASE_METHOD(OpenApp, "a saved palette colours new worlds after a restart") {
    Rules rules = world().rules;
    rules.types[0].color = {1, 2, 3};
    app.preferences.palette = app.palettes.keep("Mine", rules).name;
    app.close();
    App next(desktop, folders, worldFileOf(sceneOf("colony", 20)), 1);
    next.perform(Action::NewRules);
    next.editor.catchUp();
    CHECK(next.editor.world().rules.types[0].color == Color{1, 2, 3});
}

TEST_CASE_METHOD(OpenApp, "a favourite can be renamed") {
    press('K');
    app.documents.renameFavourite(app.documents.favourites().at(0).file, "Tide pool");
    catchUp();
    REQUIRE(app.documents.favourites().size() == 1);
    CHECK(app.documents.favourites()[0].file.stem() == "Tide pool");
    CHECK_FALSE(app.documents.favourites()[0].thumbnail.rgb.empty());
}

TEST_CASE_METHOD(OpenApp, "a recording has its length, also as a loop", "[ffmpeg]") {
    app.playback.setPaused(false);
    app.playback.startRecording({scratch / "a.mp4", {{64, 48}, 10, GENERATE(false, true)}, 2});
    while (app.playback.recorder() != nullptr) {
        catchUp();
    }
    CHECK_THAT(probeVideo(scratch / "a.mp4"), mentions("64,48,20"));
}

TEST_CASE_METHOD(OpenApp, "a tour fills the screen, fades to another world, and leaves the open one as it was") {
    const World before = world();
    press('T');
    REQUIRE(app.tour);
    CHECK(desktop.fillsScreen);
    app.obey({kRightKey});
    app.aimCamera(kPixels, 0.5);
    CHECK(app.tour->darkness() == Approx(0.33).margin(0.01));
    CHECK(app.shot().world->rules == before.rules);
    app.aimCamera(kPixels, 2);
    CHECK(app.shot().world->rules != before.rules);
    press(kEscapeKey);
    CHECK_FALSE(desktop.fillsScreen);
    CHECK(world() == before);
}

TEST_CASE_METHOD(OpenApp, "the palette that is named is the one that the world has") {
    Rules rules = world().rules;
    applyPalette(rules, *app.palettes.find("Ember"));
    CHECK(app.palettes.usedBy(rules, "Neon") == app.palettes.find("Ember"));
    rules.types[1].color = {1, 2, 3};
    CHECK(app.palettes.usedBy(rules, "Ember") == nullptr);
}

} // namespace corpuscle::test

#include "media/painter.hpp"
#include "sharing/snapshot.hpp"
#include "store/folders.hpp"
#include "support/open_app.hpp"

#include <future>

namespace corpuscle::test {

TEST_CASE_METHOD(OpenApp, "a name's ending decides whether the world or its rules are saved, with the present view") {
    press('.');
    press('+');
    app.documents.save(scratch / "a.corpuscle");
    app.documents.save(scratch / "a.TOML");
    catchUp();
    CHECK((openDocument(scratch / "a.corpuscle").world == world()));
    CHECK(openDocument(scratch / "a.corpuscle").view == app.editor.view());
    CHECK(openDocument(scratch / "a.TOML").scene() == app.editor.scene());
    CHECK(openDocument(scratch / "a.TOML").world.step == 0);
    CHECK(app.preferences.recentFiles.size() == 2);
}

TEST_CASE_METHOD(OpenApp, "a dropped file opens over a dialog, and undo brings back the world before it") {
    const World before = world();
    press('L');
    app.openDropped(fixturePath("snapshot-format-1.corpuscle"));
    catchUp();
    CHECK(app.dialog == Dialog::None);
    CHECK((world() == opened(fixture("snapshot-format-1.corpuscle")).world));
    press('Z', kCtrl);
    CHECK((world() == before));
}

TEST_CASE_METHOD(OpenApp, "a failed open or save names the file, and changes nothing") {
    const World before = world();
    writeFileAtomically(scratch / "broken.toml", "format = 1");
    app.documents.open(scratch / "broken.toml");
    app.documents.save(scratch / "no/such/folder.corpuscle");
    catchUp();
    CHECK_THAT(notices(), mentions("broken.toml") && mentions("folder.corpuscle"));
    CHECK((world() == before));
}

TEST_CASE_METHOD(OpenApp, "copied rules paste back") {
    const Scene copied = app.editor.scene();
    press('C', kCtrl);
    press('G');
    press('V', kCtrl);
    CHECK(app.editor.scene() == copied);
}

TEST_CASE_METHOD(OpenApp, "quitting keeps the world, the favourite and the settings for the next start") {
    press('.');
    app.preferences.theme = ThemeChoice::Light;
    app.obey({'K'});
    app.obey({'Q', kCtrl});
    CHECK(app.isQuitting);
    app.close();
    CHECK((openDocument(filesIn(folders.autosaves(), kSnapshotExtension).at(0)).world == world()));
    CHECK(loadFavourites(folders.favourites()).size() == 1);
    CHECK(App(desktop, folders, worldFileOf(sceneOf("life", 9)), 1).preferences.theme == ThemeChoice::Light);
}

TEST_CASE_METHOD(OpenApp, "quitting, saving and a favourite each have the edits that no frame shows yet") {
    const auto setGain = [&](double gain) {
        SceneDraft draft{app.editor.scene()};
        for (const double value : {gain - 1, gain}) { // The second waits behind the first.
            draft.scene.rules.gain = value;
            app.editor.change(draft);
        }
    };
    setGain(3);
    app.documents.save(scratch / "a.corpuscle");
    setGain(5);
    app.obey({'K'});
    setGain(7);
    app.close();
    CHECK(openDocument(scratch / "a.corpuscle").world.rules.gain == 3);
    CHECK(openDocument(filesIn(folders.favourites(), kSnapshotExtension).at(0)).world.rules.gain == 5);
    CHECK(openDocument(filesIn(folders.autosaves(), kSnapshotExtension).at(0)).world.rules.gain == 7);
}

TEST_CASE_METHOD(OpenApp, "an autosave and settings that could not be written are tried again") {
    writeFileAtomically(folders.data, "in the way");
    writeFileAtomically(folders.settings, "in the way");
    app.preferences.theme = ThemeChoice::Light;
    app.close();
    CHECK_THAT(notices(), mentions("Autosave does not work"));
    std::filesystem::remove(folders.data);
    std::filesystem::remove(folders.settings);
    app.close();
    CHECK(filesIn(folders.autosaves(), kSnapshotExtension).size() == 1);
    CHECK(std::filesystem::exists(folders.settingsFile()));
}

TEST_CASE_METHOD(OpenApp, "an error goes when another world opens") {
    app.documents.open(scratch / "missing.toml");
    catchUp();
    REQUIRE_THAT(notices(), mentions("missing.toml"));
    app.documents.open(fixturePath("scene-format-1.toml"));
    catchUp();
    CHECK_THAT(notices(), !mentions("missing.toml") && mentions("Opened"));
}

TEST_CASE_METHOD(OpenApp, "saving the rules says what is left out, and offers to save that moment beside them") {
    press('.');
    const World saved = world();
    app.documents.save(scratch / "a.toml");
    press('.');
    CHECK_THAT(notices(), mentions("only the rules"));
    app.notices.accept(0);
    catchUp();
    CHECK((openDocument(scratch / "a.corpuscle").world == saved));
}

TEST_CASE_METHOD(OpenApp, "an export tells how far it has come, until it is done") {
    const Shot shot = app.shot().resizedTo({512, 512});
    std::vector<double> shares;
    paint(shot, 1, [&](double share) { shares.push_back(share); });
    CHECK(shares == std::vector{0.25, 0.5, 0.75, 1.0});

    std::promise<void> opening;
    const std::shared_future<void> gate = opening.get_future();
    Documents documents(folders, app.editor, app.stampTool, app.preferences, app.notices, [gate] { gate.wait(); });
    documents.exportPicture(scratch / "a.png", shot);
    CHECK_THAT(documents.exportProgress(), mentions("a.png"));
    opening.set_value();
    documents.close();
    CHECK(documents.exportProgress().empty());
}

TEST_CASE_METHOD(OpenApp, "the plots hide what a look back passes, and have it again at the end") {
    for (int step = 0; step < 9; ++step) {
        press('.');
    }
    app.playback.skip(-6);
    catchUp();
    CHECK(app.plotLog.samples().size() == 4);
    press(kHomeKey);
    press(kEndKey);
    CHECK(app.plotLog.samples().size() == 10);
    CHECK(app.editor.frame().history.steps >= 9);

    press('Z', kCtrl);
    press('Z', kCtrl | kShift);
    CHECK(app.plotLog.samples().size() == 1);
}

} // namespace corpuscle::test

#include "support/open_app.hpp"

#include <set>

namespace corpuscle::test {

TEST_CASE_METHOD(OpenApp, "G and S give new rules, and undo and both keys for redo move between them") {
    const World first = world();
    press(GENERATE('G', 'S'));
    const World second = world();
    CHECK(second.rules.eqDist != first.rules.eqDist);
    press('Z', kCtrl);
    CHECK((world() == first));
    GENERATE(true, false) ? press('Y', kCtrl) : press('Z', kCtrl | kShift);
    CHECK((world() == second));
}

TEST_CASE_METHOD(OpenApp, "a held key repeats a single step, but not new rules") {
    const Rules rules = world().rules;
    app.obey({.key = 'G', .isRepeat = true});
    app.obey({.key = '.'});
    app.obey({.key = '.', .isRepeat = true});
    catchUp();
    CHECK(world().rules == rules);
    CHECK(world().step == 2);
}

TEST_CASE_METHOD(OpenApp, "keys go to a text field or a dialog, and not to the world") {
    const Rules rules = world().rules;
    app.obey({'G'}, true);
    app.obey({'7'}, true);
    press('S', kCtrl);
    press('G');
    press('L');
    CHECK(app.dialog == Dialog::Save);
    CHECK(world().rules == rules);
    CHECK(app.brush.tool == Tool::Move);

    press(kF11Key);
    CHECK(desktop.isFullScreen());
    app.obey({kEscapeKey}, true);
    CHECK(app.dialog == Dialog::None);
}

TEST_CASE_METHOD(OpenApp, "time waits behind a dialog, and then goes on as it did") {
    const bool wasPaused = GENERATE(true, false);
    app.playback.setPaused(wasPaused);
    press('L');
    CHECK(app.playback.isPaused());
    press('L');
    CHECK(app.playback.isPaused() == wasPaused);
    press(kF1Key);
    CHECK(app.playback.isPaused() == wasPaused);
}

TEST_CASE("no two actions or tools share a key") {
    std::set<std::pair<int, int>> keys;
    for (const ActionInfo& info : actionInfos()) {
        CHECK(keys.emplace(info.key, info.mods).second);
    }
    for (const ToolInfo& info : toolInfos()) {
        CHECK(keys.emplace(info.key, 0).second);
    }
}

TEST_CASE_METHOD(OpenApp, "a sign acts as itself, whichever key of a layout types it") {
    const double span = app.rig.camera().span;
    app.obey({.key = '9', .sign = ']'}); // German, with AltGr.
    app.obey({.key = '6', .sign = '-'}); // French.
    catchUp();
    CHECK(app.brush.tool == Tool::Move);
    CHECK(app.brush.radius > Brush().radius);
    CHECK(app.rig.camera().span > span);
    app.obey({.key = '5', .sign = '('});
    CHECK(app.brush.tool == Tool::Stir);
    app.obey({.key = '7', .mods = kShift, .sign = '7'});
    CHECK(app.brush.tool == Tool::Paint);
}

} // namespace corpuscle::test

#include "sharing/share_line.hpp"
#include "support/open_app.hpp"

namespace corpuscle::test {
namespace {

void advance(OpenApp& open, std::uint64_t steps) {
    open.app.editor.send(command::Advance{steps});
    open.catchUp();
}

std::uint64_t copiedMoment(OpenApp& open) {
    open.app.notices.clear();
    open.press('C', kCtrl | kShift);
    return parseShareLine(open.desktop.text).moment;
}

} // namespace

TEST_CASE("a copied moment carries another window to the very same world") {
    OpenApp sender(sceneOf("ecosystem", 200));
    advance(sender, 150);
    sender.press('C', kCtrl);
    CHECK(parseShareLine(sender.desktop.text).moment == 0);
    sender.app.notices.accept(0);
    CHECK(sender.notices() == "Copied a line that leads to step 150.\n");

    OpenApp receiver;
    receiver.desktop.text = sender.desktop.text;
    receiver.press('V', kCtrl);
    CHECK((receiver.world() == sender.world()));
    CHECK(receiver.app.playback.isPaused());
    CHECK_THAT(receiver.notices(), mentions("This is the shared moment, step 150"));
    CHECK(copiedMoment(receiver) == 150);
}

TEST_CASE("a link leads through brushes, sliders and undo, with its camera") {
    OpenApp sender(sceneOf("food-web", 600));
    Editor& editor = sender.app.editor;
    for (const Tool tool : {Tool::Paint, Tool::Stir, Tool::Land, Tool::Drag, Tool::Erase}) {
        sender.app.brush.tool = tool;
        editor.beginUndoGroup();
        for (int move = 0; move <= 12; ++move) {
            sender.app.gestures.obey({Vec2{300.0 + 9 * move, 150.0 + 5 * move}, move < 12});
            advance(sender, 2);
        }
        Scene scene = editor.scene();
        scene.rules.gain *= 1.1;
        editor.beginUndoGroup();
        editor.change({scene});
        advance(sender, 3);
    }
    sender.press('Z', kCtrl);
    editor.view().x = 33;
    advance(sender, 4);
    CHECK(copiedMoment(sender) == sender.world().step);
    CHECK(sender.desktop.text.starts_with("corpuscle2-"));

    OpenApp receiver;
    receiver.desktop.text = sender.desktop.text;
    receiver.press('V', kCtrl);
    CHECK((receiver.world() == sender.world()));
    CHECK(receiver.app.editor.view() == editor.view());
    copiedMoment(receiver);
    CHECK(receiver.desktop.text == sender.desktop.text);
    receiver.press('Z', kCtrl);
    CHECK(receiver.world().particles.size() == 200);
}

TEST_CASE("a world from a file is offered a picture, until it starts again") {
    OpenApp open(sceneOf("ecosystem", 200));
    open.app.editor.open(WorldFile{originOf(open.app.editor.scene()), {}, stepped(open.world(), 5)});
    open.press('C', kCtrl | kShift);
    CHECK(open.desktop.text.empty());
    CHECK_THAT(open.notices(), mentions("came from a saved file"));
    open.app.notices.accept(0);
    CHECK(open.app.dialog == Dialog::Picture);
    open.press(kEscapeKey);

    open.press('R');
    Scene scene = open.app.editor.scene();
    scene.rules.portable = false;
    open.app.editor.change({scene});
    advance(open, 2);
    CHECK(copiedMoment(open) == 2);
    CHECK_THAT(open.notices(), mentions("Same everywhere (solver.portable) is off"));
}

TEST_CASE("a world that took the tree on the way is copied with no caveat") {
    Scene scene = sceneOf("planets", 5000);
    scene.rules.portable = true;
    scene.rules.collisions = Collisions::Merge;
    OpenApp open(scene);
    advance(open, 2);
    REQUIRE(open.world().particles.size() < 5000);
    CHECK(copiedMoment(open) == 2);
    CHECK_THAT(open.notices(), !mentions("other machines"));
}

TEST_CASE("the way to a far moment can be paused, and left") {
    OpenApp open;
    open.app.documents.paste(shareLine(sceneOf("classic", 20), kLatestMoment));
    while (!open.app.editor.frame().destination) {
        open.app.update();
    }
    open.press(' ');
    CHECK(open.app.playback.isPaused());
    CHECK(open.app.editor.frame().destination == kLatestMoment);
    const std::uint64_t held = open.world().step;
    open.app.obey({' '});
    while (open.world().step == held) {
        open.app.update();
    }
    CHECK(open.app.editor.frame().isCatchingUp);
    open.press('.');
    CHECK_THAT(open.notices(), mentions("You have left the way"));
    CHECK(open.world().step < kLatestMoment);
    CHECK_FALSE(open.app.editor.frame().destination);
}

TEST_CASE("a large portable world is offered the fast path") {
    Scene scene = sceneOf("life", 21'000);
    scene.rules.portable = true;
    scene.view.stepsPerSecond = 100'000;
    OpenApp open(scene);
    CHECK(open.notices().empty());
    open.app.playback.setPaused(false);
    while (open.notices().empty()) {
        open.catchUp();
    }
    REQUIRE_THAT(open.notices(), mentions("runs faster with Same everywhere off"));
    open.app.notices.accept(0);
    open.catchUp();
    CHECK_FALSE(open.world().rules.portable);
}

} // namespace corpuscle::test

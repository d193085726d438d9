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

TEST_CASE("an edit on the way spoils the moment, until it is undone or the world starts again") {
    OpenApp open(sceneOf("ecosystem", 200));
    advance(open, 5);
    Scene scene = open.app.editor.scene();
    scene.rules.types[0].color = {1, 2, 3};
    open.app.editor.change({scene});
    CHECK(copiedMoment(open) == 5);

    open.app.editor.beginUndoGroup();
    open.app.editor.apply(Paint{});
    CHECK(copiedMoment(open) == 0);
    CHECK_THAT(open.notices(), mentions("edited on the way"));
    open.press('Z', kCtrl);
    CHECK(copiedMoment(open) == 5);

    scene.rules.portable = false;
    open.app.editor.change({scene});
    advance(open, 1);
    CHECK(copiedMoment(open) == 0);
    open.press('R');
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

TEST_CASE("the way to a far moment can be left") {
    OpenApp open;
    open.app.documents.paste(shareLine(sceneOf("classic", 20), kLatestMoment));
    while (!open.app.editor.frame().destination) {
        open.app.update();
    }
    open.press('.');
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

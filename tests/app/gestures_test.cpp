#include "recipes/depth.hpp"
#include "support/clumps.hpp"
#include "support/open_app.hpp"

namespace corpuscle::test {
namespace {

struct Mouse : OpenApp {
    Vec2 pixelOf(std::size_t index) const { return app.rig.camera().pixelOf(placeInSpace(world().particles, index)); }

    void drag(Vec2 from, Vec2 to, bool isRight = false) {
        app.editor.beginUndoGroup();
        app.gestures.obey({.pixel = from});
        for (const Vec2 pixel : {from, (from + to) * 0.5, to}) {
            app.gestures.obey({.pixel = pixel, .isLeftDown = !isRight, .isOtherDown = isRight, .seconds = 0.1});
        }
        app.gestures.obey({.pixel = to});
        catchUp();
    }
};

} // namespace

TEST_CASE_METHOD(Mouse, "a drag carries the world with the hand, and selects nothing") {
    const bool isRight = GENERATE(true, false);
    press(isRight ? '7' : '1');
    const Vec2 held = app.rig.camera().toWorld(pixelOf(0));
    const Vec2 to = pixelOf(0) + Vec2{90, -30};
    drag(pixelOf(0), to, isRight);
    CHECK((app.rig.camera().toWorld(to) - held).length() < 1e-6);
    CHECK_FALSE(app.selection.particle());
    CHECK(world().particles.size() == 200);
}

TEST_CASE_METHOD(Mouse, "a click selects a particle, until Escape or another world") {
    drag(pixelOf(5), pixelOf(5) + Vec2{0.1, 0});
    CHECK(app.selection.particle() == world().particles.id[5]);
    press(GENERATE(as<int>(), kEscapeKey, 'R'));
    CHECK_FALSE(app.selection.particle());
}

TEST_CASE_METHOD(Mouse,
                 "in space a drag turns the camera, a click picks what it shows, and one undo flattens the world") {
    const Particles flat = world().particles;
    SceneDraft draft{app.editor.scene()};
    draft.stretch = setInSpace(draft.scene, true);
    app.editor.beginUndoGroup();
    app.editor.change(draft);
    catchUp();
    REQUIRE(world().particles.z.size() == 200);
    const Attitude before = app.rig.camera().attitude;
    drag({100, 100}, {190, 80});
    CHECK(app.rig.camera().attitude != before);
    drag(pixelOf(5), pixelOf(5));
    CHECK(app.selection.particle() == world().particles.id[5]);
    press('Z', kCtrl);
    CHECK((world().particles == flat));
}

TEST_CASE_METHOD(Mouse, "the wheel zooms, and with Ctrl sizes the brush") {
    const double span = app.rig.camera().span;
    app.gestures.obey({.pixel = Vec2{100, 100}, .hasCtrl = true, .wheel = 2});
    catchUp();
    CHECK(app.brush.radius > Brush().radius);
    CHECK(app.rig.camera().span == span);
    app.gestures.obey({.pixel = Vec2{100, 100}, .wheel = 2});
    catchUp();
    CHECK(app.rig.camera().span < 0.9 * span);
}

TEST_CASE_METHOD(Mouse, "a stroke paints or erases, and is undone as one") {
    const World before = world();
    const bool paints = GENERATE(true, false);
    press(paints ? '7' : '9');
    drag({300, 200}, {400, 200});
    CHECK((paints ? world().particles.size() > 200 : world().particles.size() < 200));
    press('Z', kCtrl);
    CHECK((world() == before));
}

TEST_CASE_METHOD(Mouse, "a followed creature hands on to a child and to a relative, but not to another life cycle") {
    World habitat = stillHabitat();
    habitat.rules.lifeCycle.leapChance = 0;
    addCreature(habitat, {-200, 0}, 60);
    app.editor.open({}, {}, habitat);
    catchUp();
    drag(pixelOf(0), pixelOf(0));
    REQUIRE(app.selection.creature());
    app.selection.select(Lineage(habitat.ecosystem.living[0]), true);
    const auto selectedAfter = [&](const Edit& edit) {
        app.editor.apply(edit);
        catchUp();
        return app.selection.creature() ? app.selection.creature().value_or(Lineage({})).id() : 0;
    };
    CHECK(selectedAfter(DealFate{1, Fate::Divided}) == 2);
    CHECK(selectedAfter(DealFate{2, Fate::Killed}) == 3);
    CHECK(app.rig.subject());
    habitat.rules.lifeCycle.enabled = false;
    CHECK(selectedAfter(SetRules{{}, habitat.rules}) == 0);
}

TEST_CASE_METHOD(Mouse, "land is drawn and rubbed out stroke by stroke, and undone one by one") {
    const World before = world();
    press('B');
    drag({400, 50}, {400, 350});
    app.brush.land.kind = Terrain::Current;
    drag({300, 100}, {300 + 3 * 400, 100}); // Over three tiles of the world.
    const Land drawn = world().rules.land;
    REQUIRE(drawn.strokes().size() == 2);
    CHECK(drawn.strokes()[0].points.size() == 2);
    CHECK(drawn.strokes()[1].speed > 0);
    const auto isRock = [&](Vec2 pixel) {
        return Landscape(world().rules).rocks()->contains(app.rig.camera().toWorld(pixel));
    };
    CHECK(isRock({400, 250}));

    app.brush.land.kind.reset();
    drag({700, 250}, {799, 250}); // The next tile.
    CHECK(world().rules.land.strokes().size() == 3);
    CHECK((!isRock({400, 250}) && isRock({400, 340}) && isRock({400, 150})));
    press('Z', kCtrl);
    CHECK(world().rules.land == drawn);
    press('Z', kCtrl);
    CHECK(world().rules.land.strokes().size() == 1);
    press('Z', kCtrl);
    CHECK((world() == before));
}

TEST_CASE_METHOD(Mouse, "a stroke that is under way brings back no land, and does not reach another world") {
    press('B');
    drag({400, 50}, {400, 350});
    app.gestures.obey({.pixel = Vec2{300, 200}, .isLeftDown = true});
    const bool undoes = GENERATE(true, false);
    undoes ? press('Z', kCtrl) : press('G');
    app.gestures.obey({.pixel = Vec2{300, 200}});
    catchUp();
    CHECK(world().rules.land.strokes().size() == (undoes ? 1 : 0));
}

TEST_CASE_METHOD(Mouse, "a spring that is cut in two gives no more than before") {
    press('B');
    app.brush.land.kind = Terrain::Spring;
    app.brush.land.radius() = 1;
    drag({250, 200}, {550, 200});
    app.brush.land.kind.reset();
    drag({400, 200}, {400, 200});
    const std::span parts = world().rules.land.strokes();
    REQUIRE(parts.size() == 2);
    CHECK(parts[0].share + parts[1].share == Approx(0.7 * 220 / 300).margin(0.01));
}

} // namespace corpuscle::test

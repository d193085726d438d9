#include "model/bodies.hpp"
#include "sharing/gallery.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/plot.hpp"

namespace corpuscle::test {
namespace {

Scene galleryScene(std::string_view id) {
    return findGalleryScene(id).value_or(Scene{});
}

} // namespace

TEST_CASE_METHOD(Screen, "a dropped table of planets opens as orbits, as one undo") {
    const Rules before = world().rules;
    app.openDropped(fixturePath("tables/sun-and-earth.csv"));
    catchUp();
    draw();
    CHECK(world().rules.method == Method::Precise);
    CHECK(world().rules.types.at(1).name == "earth");
    CHECK_THAT(notices(), mentions("SI") && !mentions("spoil") && !mentions("gravity.g"));
    draw({{'Z', kCtrl}});
    CHECK(world().rules == before);
}

TEST_CASE("the inspector changes a body with all its digits, as one undo") {
    Screen screen(galleryScene("two-bodies"));
    const World before = screen.world();
    screen.app.selection.pick({{1, 0}, 0.1});
    screen.draw();
    screen.click("vy");
    ImGui::GetIO().AddInputCharactersUTF8("0.123456789012");
    screen.draw();
    screen.pressEnterInField();
    CHECK(bodyAt(screen.world().particles, 1).velocity.y == 0.123456789012);
    screen.draw({{'Z', kCtrl}});
    CHECK(screen.world() == before);
}

TEST_CASE("riding with a body shows the world from it") {
    Screen screen(galleryScene("two-bodies"));
    screen.app.selection.pick({{1, 0}, 0.1});
    screen.draw();
    screen.click("Ride with it");
    const Shot shot = screen.app.shot();
    CHECK(bodyAt(shot.world->particles, 1).velocity == Vec3{});
    CHECK(shot.world->particles.x[0] == Approx(-1));
    CHECK(shot.camera.centre.length() < 0.01);
}

TEST_CASE("lost energy is told, with a button for the remedy, and the plots' data has it") {
    Scene scene = galleryScene("pythagorean");
    scene.rules.method = Method::Auto;
    Screen screen(scene);
    const auto waitForEnergy = [&] {
        while (!screen.app.plotLog.samples().back().energy) {
            screen.catchUp();
        }
    };
    waitForEnergy();
    screen.app.editor.send(command::Advance{1000});
    screen.catchUp();
    waitForEnergy();
    screen.draw();
    screen.click("Use precise");
    CHECK(screen.world().rules.method == Method::Precise);
    CHECK_THAT(screen.app.plotLog.asCsv(), mentions("total_energy") && mentions("\n0,0,3,0,0,0,1,1,1,-12.8166"));
}

TEST_CASE("a plot keeps rounding noise flat, on an axis with round ends") {
    Plot plot{.lines = {{{{0, -12.8}, {1, -12.8 + 1e-13}}, 0}}, .showsZero = false, .leastSpan = 0.25};
    CHECK(verticalAxis(plot).min == Approx(-13));
    CHECK(verticalAxis(plot).max == Approx(-12.6));
    plot.showsZero = true;
    plot.leastSpan = 0;
    CHECK(verticalAxis(plot).max == 0);
}

} // namespace corpuscle::test

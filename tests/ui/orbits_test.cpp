#include "model/bodies.hpp"
#include "sharing/gallery.hpp"
#include "step/energy.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/plot.hpp"

#include <fmt/core.h>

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

TEST_CASE_METHOD(Screen, "the Earth's year reads the same from a table in any units") {
    app.documents.paste(
        GENERATE("name,x,y,vx,vy,mass\nSun,0,0,0,0,1.98841e30\nEarth,1.495979e11,0,0,29784.9,5.972e24",
                 "name,x (AU),y,vx (km/s),vy,mass (Msun)\nSun,0,0,0,0,1\nEarth,1,0,0,29.7849,3.003e-6",
                 "name,x,y,vx,vy,mass\nSun,0,0,0,0,1\nEarth,1,0,0,6.28311,3.003e-6",
                 "Name,Mass (kg),Distance (km),Speed (km/s)\nSun,1.98841e30,0,0\nEarth,5.972e24,149597871,29.78"));
    catchUp();
    draw();
    click("Earth");
    REQUIRE(app.selection.particle());
    const auto facts = factsOfParticle(world(), app.editor.view(), 1);
    const auto valueOf = [&](std::string_view label) { return std::ranges::find(facts, label, &Fact::label)->value; };
    CHECK(valueOf("Period") == "365.3 days");
    CHECK(valueOf("Distance") == "1 AU");
    CHECK(valueOf("Speed") == "29.78 km/s");
}

TEST_CASE_METHOD(Screen, "every body keeps its name past the limit of types, also in a snapshot and in a table") {
    std::string table = "name,x (AU),y,vx (AU/yr),vy,mass (Msun)\nSun,0,0,0,0,1\n";
    for (int body = 1; body < 40; ++body) {
        table += fmt::format("rock {},{},0,0,{},1e-9\n", body, body, 6.28 / std::sqrt(body));
    }
    app.documents.paste(table);
    catchUp();
    for (const Form form : {Form::Snapshot, Form::Table}) {
        const World again = decodeWorldFile(encodeWorldFile({.world = world()}, form)).world;
        REQUIRE(namedBodies(again).size() == 40);
        CHECK(again.nameAt(namedBodies(again).back()) == "rock 39");
    }
}

TEST_CASE("a launched body has its own name and mass, and a link brings it along") {
    Screen screen(galleryScene("two-bodies"));
    screen.app.choose(Tool::Launch);
    screen.app.brush.mass = 0.25;
    screen.click("World area", 0.3F);
    screen.click("World area", 0.2F);
    const World& world = screen.world();
    REQUIRE(world.particles.size() == 4);
    CHECK(world.nameAt(2) == "comet");
    CHECK(world.nameAt(3) == "comet 2");
    CHECK(world.particles.mass[3] == 0.25F);
    CHECK(world.particles.type[3] == 2);

    screen.app.perform(Action::CopyMoment);
    screen.catchUp();
    WorldFile linked = openWorldFile(screen.app.desktop.clipboard());
    goToMoment(linked);
    CHECK(linked.world.names == world.names);
    CHECK(linked.world.particles == world.particles);

    screen.draw({{'Z', kCtrl}});
    CHECK(screen.world().names->size() == 1);
    screen.draw({{'Z', kCtrl | kShift}});
    CHECK(screen.world().names == linked.world.names);
}

TEST_CASE("a planet's own energy is that of its orbit") {
    const World world = spawnWorld(galleryScene("solar-system").rules, 1);
    const Energy earth = energyOfBody(world, 3);
    CHECK(earth.total() == Approx(-world.rules.g * world.particles.mass[3] / 2).epsilon(0.003)); // At 1 AU.
    CHECK(earth.kinetic > 0);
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

#include "sharing/gallery.hpp"
#include "support/webs.hpp"
#include "text/plain_words.hpp"
#include "ui/screen.hpp"

#include <set>

namespace corpuscle::test {

TEST_CASE("the first screen has the heart of the product") {
    const Screen screen(findGalleryScene(kFirstScene).value_or(Scene{}));
    for (const char* name : {"Strength", "eqDist", "Asymmetry", "Half-lives", "0 1", "New rules"}) {
        CHECK(screen.find(name));
    }
}

TEST_CASE_METHOD(Screen, "Find leads to a folded control, to an action and to a scene, and changes nothing itself") {
    const World before = world();
    goTo("trail wid");
    CHECK(focused() == "Trail width");
    CHECK(world() == before);
    draw({{kRightKey}});
    CHECK(app.editor.view().trailWidth > 1);

    goTo("every key");
    CHECK(app.dialog == Dialog::Help);
    app.dialog = Dialog::None;
    goTo("figure eight");
    CHECK(world().particles.size() == 3);
}

TEST_CASE_METHOD(Screen, "one notice is shown at a time, and an error comes back after a remark") {
    const auto shown = [&] { return app.notices.posted().at(app.notices.shown().value_or(9)).notice.text; };
    app.notices.post({"first"});
    app.notices.post({"wrong", true});
    draw();
    CHECK(std::ranges::count(widgets.controls, "Closes this message.", [](const auto& one) { return one.first; }) == 1);
    CHECK(shown() == "wrong");
    click("Closes this message.");
    CHECK(shown() == "first");
}

TEST_CASE("a notice calls a key what its control is called, except where a file is to be mended") {
    CHECK(inPlainWords("set solver.method to precise") == "Set Solver to precise");
    CHECK(inPlainWords("world.drag = 0.1 slows the bodies") == "Drag at 0.1 slows the bodies");
    for (const char* kept : {"a.toml: world.drag is missing", "Pasted, line 3: world.drag is -1", "Saved /world.drag",
                             "world.dragon.csv: no rows"}) {
        CHECK(inPlainWords(kept) == kept);
    }
}

TEST_CASE("the captions point at a creature, at dust, at a hunt and at a birth, and then end") {
    const Scene scene = quickWeb();
    Simulation simulation(spawnWorld(scene.rules, scene.seed), 1);
    const Camera camera{.span = scene.rules.height, .pixels = {scene.rules.width, scene.rules.height}};
    Captions captions;
    std::set<std::string_view> told;
    for (int step = 0; step < 6000 && !captions.isDone(); ++step) {
        simulation.step();
        if (const auto caption = captions.update(simulation.world(), camera, 0.05)) {
            told.insert(caption->text);
        }
    }
    CHECK(captions.isDone());
    CHECK(told.size() == 5);
}

#ifdef __linux__
TEST_CASE("a name in a script that the built-in font lacks borrows one from the system") {
    Scene scene = sceneOf("colony", 50);
    scene.name = "\u05d0\u05d2\u05dd";
    const Screen screen(scene);
    REQUIRE(screen.widgets.borrowed.fonts().size() == 1);
    CHECK(screen.widgets.borrowed.fonts().front().letters == U"\u05d0\u05d2\u05dd");
}
#endif

} // namespace corpuscle::test

#include "ui/screen.hpp"

namespace corpuscle::test {

TEST_CASE_METHOD(Screen, "each click on a slider changes the running world, and is one undo") {
    click("Asymmetry", 0.25F);
    click("Asymmetry", 0.75F);
    CHECK(world().rules.asymmetry == Approx(0.75).margin(0.011));
    draw({{'Z', kCtrl}});
    CHECK(world().rules.asymmetry == Approx(0.25).margin(0.011));
}

TEST_CASE_METHOD(Screen, "the menu of recipes starts a world of that recipe") {
    click("Settings");
    click("Recipe");
    click("Planets");
    CHECK(world().rules.law == Law::None);
    CHECK(world().rules.g > 0);
}

TEST_CASE_METHOD(Screen, "the types' panel adds and removes a type, with its particles") {
    click("Settings");
    click("Types and decay");
    click("Add a type");
    CHECK(world().rules.types.size() == 6);
    click("Remove this one");
    CHECK(world().rules.types.size() == 5);
    CHECK(world().particles.size() < 200);
}

TEST_CASE_METHOD(Screen, "a right click locks a cell of the matrix against new rules") {
    const double before = world().rules.eqDist(1, 2);
    click("1 2", 0.5F, ImGuiMouseButton_Right);
    click("New rules");
    CHECK(world().rules.eqDist(1, 2) == before);
    CHECK(world().seed != 1);
}

TEST_CASE("where the life cycle cannot work, its switch offers the change that it needs") {
    Screen screen(sceneOf("classic", 50));
    screen.click("Life cycle");
    CHECK_FALSE(screen.world().rules.lifeCycle.enabled);
    screen.click("Give it an ecosystem's reach and room");
    CHECK(screen.world().rules.lifeCycle.enabled);
    CHECK(screen.find("families"));
}

TEST_CASE_METHOD(Screen, "a tool's button and a click on the world paint") {
    click("Tools");
    click("Paint");
    click("World area");
    CHECK(world().particles.size() > 200);
}

TEST_CASE_METHOD(Screen, "Escape closes a menu, and does nothing else") {
    click("Settings");
    click("Tools");
    click("Paint");
    const bool isFile = GENERATE(true, false);
    click(isFile ? "File" : "Recipe");
    REQUIRE(find(isFile ? "Save" : "Planets"));
    draw({{kEscapeKey}});
    CHECK_FALSE(find(isFile ? "Save" : "Planets"));
    CHECK(app.brush.tool == Tool::Paint);
}

TEST_CASE_METHOD(Screen, "controls keep their places in every kind of world") {
    click("Settings");
    click("World");
    click("Types and decay");
    const auto places = [&] {
        std::vector<float> numbers;
        for (const char* name :
             {"Seed", "Law", "Gravity", "Life cycle", "Matrix", "Add a type", "Softening", "Tools"}) {
            const Box box = find(name).value_or(Box{});
            numbers.insert(numbers.end(), {box.min.x, box.min.y});
        }
        return numbers;
    };
    const std::vector<float> before = places();
    Recipe recipe = usualRecipe(GENERATE("planets", "ecosystem", "life"));
    recipe.types = 5;
    recipe.particles = 50;
    Scene scene = makeScene(recipe, 1);
    scene.name = std::string(30, 'W') + " " + std::string(30, 'W');
    scene.rules.decay = true;
    app.editor.restart(scene);
    draw();
    CHECK(places() == before);
}

TEST_CASE("Decay says why it cannot act, and offers half-lives") {
    Scene scene = sceneOf("colony", 50);
    for (ParticleType& type : scene.rules.types) {
        type.halfLife = 0;
    }
    Screen screen(scene);
    screen.click("Settings");
    screen.click("Types and decay");
    screen.click("Half-lives", 0.9F);
    CHECK(screen.world().rules.halfLifeScale == 1);
    screen.draw({{kEscapeKey}});
    screen.click("Decay");
    screen.click("Give it half-lives");
    CHECK(screen.world().rules.decay);
    CHECK(screen.world().rules.types[0].halfLife > 0);
}

TEST_CASE("a slider stretches to a value beyond its end, and stays so while it is used") {
    Scene scene = sceneOf("planets", 50);
    scene.rules.g = 1e6;
    Screen screen(scene);
    screen.click("Gravity", 0.8F);
    const double lower = screen.world().rules.g;
    CHECK(lower > 1e4);
    screen.click("Gravity", 0.5F);
    screen.draw({{'Z', kCtrl}});
    screen.click("Gravity", 0.95F);
    CHECK(screen.world().rules.g > 2 * lower);
}

TEST_CASE_METHOD(Screen, "a reaction is added, edited as a sentence and removed in the running world") {
    click("Settings");
    click("Reactions and heat");
    click("Add a reaction");
    REQUIRE(world().rules.reactions.size() == 1);
    click("from");
    click(world().rules.types[3].name);
    CHECK(world().rules.reactions[0].from == 3);
    click("near");
    click("particles");
    CHECK_FALSE(world().rules.reactions[0].neighbour);
    click("Temperature", 0.8F);
    CHECK(world().rules.temperature > 0);
    click("Draw cycles");
    CHECK(world().rules.reactions.size() == 10);
    draw({{'Z', kCtrl}});
    CHECK(world().rules.reactions.size() == 1);
}

} // namespace corpuscle::test

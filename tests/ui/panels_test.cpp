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
    click("Recipe");
    click("Planets");
    CHECK(world().rules.law == Law::None);
    CHECK(find("Launch"));
    CHECK_FALSE(find("Asymmetry"));
}

TEST_CASE_METHOD(Screen, "the types' panel adds and removes a type, with its particles") {
    click("Types and decay");
    click("Add a type");
    CHECK(world().rules.types.size() == 6);
    click("Remove this one");
    CHECK(world().rules.types.size() == 5);
    CHECK(world().particles.size() < 200);
}

TEST_CASE_METHOD(Screen, "a right click locks a cell of the matrix against new rules") {
    const double before = world().rules.eqDist(1, 2);
    click("Matrix");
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
    click("Paint");
    click("World area");
    CHECK(world().particles.size() > 200);
}

} // namespace corpuscle::test

#include "edits/matrix_tools.hpp"
#include "ui/screen.hpp"

namespace corpuscle::test {

TEST_CASE_METHOD(Screen, "Tab reaches a slider, which the arrows change and undo puts back") {
    const double before = world().rules.asymmetry;
    const Vec2 centre = app.rig.camera().centre;
    tabTo("Asymmetry");
    draw({{before < 0.5 ? kRightKey : kLeftKey}});
    CHECK(std::abs(world().rules.asymmetry - before) == Approx(0.02).margin(0.006));
    CHECK(app.rig.camera().centre == centre);
    draw({{'Z', kCtrl}});
    CHECK(world().rules.asymmetry == before);
}

TEST_CASE_METHOD(Screen, "a menu takes the focus, and gives it back") {
    click("Settings");
    tabTo("Law");
    draw({{kEnterKey}});
    CHECK(focused() == "Lattice");
    draw({{kDownKey}});
    draw({{' '}});
    CHECK(world().rules.law == Law::Tent);
    CHECK(focused() == "Law");
    CHECK(app.playback.isPaused());
}

TEST_CASE_METHOD(Screen, "the help shows all of its columns") {
    draw({{kF1Key}});
    for (const char* row : {"Ctrl+Q", "Shift+Enter", "Ctrl+D"}) {
        CHECK(find(row));
    }
}

TEST_CASE_METHOD(Screen, "Escape gives Space back to the world") {
    tabTo("New rules");
    draw({{kEscapeKey}, {' '}});
    CHECK_FALSE(app.playback.isPaused());
}

TEST_CASE_METHOD(Screen, "arrows move in the enlarged matrix, whose cells keys change and lock") {
    click("Settings");
    click("Matrix");
    const float small = find("1 2").value_or(Box{}).size().y;
    click("Enlarge");
    CHECK(find("1 2").value_or(Box{}).size().y > 1.3 * small);
    tabTo("false 0");
    for (const int key : {kDownKey, kDownKey, kRightKey, kRightKey}) {
        draw({{key}});
    }
    REQUIRE(focused() == "1 2");
    const Rules before = world().rules;
    draw({{'-', 0, false, '-'}, {kEnterKey, kShift}});
    CHECK(world().rules != before);
    CHECK(isLocked(app.editor.scene(), {1, 2}));
}

TEST_CASE_METHOD(Screen, "Tab comes to every section, tool and bar, and round again") {
    click("Settings");
    for (const char* name : {"File", "Seed", "Gravity", "Look", "timeline", "Tools", "File"}) {
        tabTo(name);
    }
}

TEST_CASE_METHOD(Screen, "after Enter in a field, Space is the world's again") {
    click("Settings");
    click("Types and decay");
    GENERATE(true, false) ? click("Name") : tabTo("Name");
    ImGui::GetIO().AddInputCharactersUTF8("Nemo");
    draw();
    pressEnterInField();
    REQUIRE(world().rules.types[0].name == "Nemo");
    draw({{' '}});
    CHECK_FALSE(app.playback.isPaused());
    CHECK_FALSE(ImGui::IsAnyItemActive());
}

TEST_CASE_METHOD(Screen, "while a field is typed in, letters are its own, but Ctrl+Q quits") {
    click("Settings");
    click("Seed");
    draw({{'G'}, {'Q', kCtrl}});
    CHECK(world().seed == 1);
    CHECK(app.isQuitting);
}

TEST_CASE_METHOD(Screen, "Save offers the whole world again after the rules were saved") {
    for (const char* name : {"a.toml", "b"}) {
        draw({{'S', kCtrl}});
        draw();
        ImGui::GetIO().AddInputCharactersUTF8(std::string(scratch / name).c_str());
        draw();
        pressEnterInField();
    }
    CHECK(std::filesystem::exists(scratch / "a.toml"));
    CHECK(std::filesystem::exists(scratch / "b.corpuscle"));
}

} // namespace corpuscle::test

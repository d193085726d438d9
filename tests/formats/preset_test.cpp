#include "formats/tent_rule.hpp"
#include "support/files.hpp"

namespace corpuscle::test {

TEST_CASE("a Sandbox Science preset moves as it does in its own program") {
    const WorldFile document = opened(fixture("preset.json"));
    CHECK(document.scene().name == "Chase");
    CHECK(document.world.particles.size() == 120);
    CHECK(document.world.rules.types[1].color == Color{0x00, 0xaa, 0xff});
    const auto accelerate = [](Vec2 v, Vec2 force) { return (v + force * 1.5) * (1 - 0.2); };
    checkFollows({1, 1.0 / 60, {{0.4, 0.9}, {-0.7, 0.2}}, {{12, 18}, {15, 20}}, {{40, 60}, {50, 44}}, accelerate},
                 document.world, 60);
}

TEST_CASE("a preset of forces alone takes that program's defaults, and says so") {
    const WorldFile document = opened(R"({"v":1,"types":["forces"],"matrices":{"forces":[[0.5]]},"extra":1})");
    const Rules& rules = document.world.rules;
    CHECK(document.world.particles.size() == 64000);
    CHECK(std::tuple(rules.width, rules.height, rules.boundary) == std::tuple(1920.0, 1080.0, Boundary::Open));
    CHECK_THAT(notesOf(document), mentions("2D GPU engine"));
    CHECK(rules.rMin(0, 0) == Approx(18).margin(6));
    CHECK(rules.rMax(0, 0) == Approx(48).margin(16));
    CHECK_THAT(notesOf(document), mentions("no radii") && mentions("frictionFactor = 0.3") && mentions("used: extra"));
}

TEST_CASE("a preset as people edit it reads as the clean one") {
    const std::string clean = fixture("preset.json");
    for (const std::string& text : {replaced(clean, "\n", ""), replaced(clean, "0.9", "\"0.9\""), "// mine\n" + clean,
                                    replaced(clean, "120", "1.2e2"), replaced(clean, "#FF8800", "#f80")}) {
        CHECK(opened(text).scene() == opened(clean).scene());
    }
}

TEST_CASE("a wrong preset is refused with the line, the column and the text") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"0.9", "\"much\"", "line 7, column 22: matrices.forces[0][1] is \"much\", but must be a number"},
        {"0.9", "NaN", "line 7, column 22: \"\"forces\": [[0.4, NaN], [-0.7"},
        {"0.9", "1e999", "line 7"},
        {"[-0.7, 0.2]", "[-0.7]", "line 7, column 28: matrices.forces[1] has 1 entries"},
        {"\"minRadius\"", "\"least\"", "matrices.minRadius is missing"},
        {"44", "19", "maxRadius[1][1] is 19, but must be at least the pair's minRadius of 20"},
        {"\"v\": 1", "\"v\": 2", "newer"},
        {"\"v\": 1,", "", "no preset of Sandbox Science"},
        {"\"v\": 1,", "\"v\": 1, \"v\": 1,", "v is given twice"},
        {"\"species\": 2", "\"species\": 3", "is for 2 types"},
        {"120", "9000000", "the limit of 8000000"},
        {"#00AAFF", "blue", "colors[1] is \"blue\""},
        {"]\n}", "],\n}", "line 12, column 1: \"}\" is not valid JSON"},
        {"]\n}", "]", "cut short"},
        {"0.9", std::string(5000, '['), "16 deep"},
    }));
    CHECK_THAT(refusalOf(replaced(fixture("preset.json"), from, to)), mentions(message));
}

TEST_CASE("a pair whose two radii are equal only pushes") {
    const Rules rules = opened(replaced(fixture("preset.json"), "44", "20")).world.rules;
    CHECK(rules.rMax(1, 1) == Approx(rules.rMin(1, 1)));
}

} // namespace corpuscle::test

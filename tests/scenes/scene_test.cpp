#include "model/parameters.hpp"
#include "scenes/scene_keys.hpp"
#include "support/files.hpp"

#include <corpuscle/scene_file.hpp>

namespace corpuscle::test {

TEST_CASE("the scene of format 1 opens with the values that it states") {
    const Scene scene = loadScene(fixturePath("scene-format-1.toml"));
    const Rules& rules = scene.rules;
    CHECK(scene.name == "Fixture");
    CHECK(scene.seed == 7);
    CHECK(rules.height == 160);
    CHECK(rules.boundary == Boundary::Wrap);
    CHECK(rules.strength(0, 1) == 0.004);
    CHECK(rules.strength(1, 0) == 0.006);
    CHECK(rules.attraction == Matrix(2, 1.0));
    CHECK(rules.decay);
    REQUIRE(rules.types.size() == 2);
    CHECK(rules.types[0].color == Color{0xff, 0xb8, 0x4d});
    CHECK(rules.types[0].products == std::vector<TypeIndex>{1, 1});
    CHECK(rules.types[1].name == "海");
    CHECK(rules.types[1].spawn.pattern == Pattern::Ring);
    CHECK(scene.locked == std::vector<TypePair>{{0, 1}});
    CHECK(scene.view.span == 150);
    CHECK(scene.recipe.value_or(Recipe{}).types == 2);
}

TEST_CASE("every recipe's scene reads back as itself, whatever its names") {
    for (const std::string_view name : parameterOf<&Recipe::kind>().choices) {
        Scene scene = makeScene(usualRecipe(name), 5);
        scene.description = "a \"quote\", a \\, a\ttab,\r\na line, \u00a0[world] and \x01";
        scene.rules.types[0].name = "Ω = 'ω' # 🦠";
        scene.rules.dt = 0.1 + 0.2;
        CHECK(parseScene(formatScene(scene), "") == scene);
    }
}

TEST_CASE("a scene as people type it reads as the clean one") {
    const std::string clean = fixture("scene-format-1.toml");
    const auto [from, to] = GENERATE(table<std::string, std::string>({{"200.0", "200"},
                                                                      {"\"wrap\"", "\" Wrap \""},
                                                                      {"count = 12", "count = 12.0"},
                                                                      {"#ffb84d", "FFB84D"},
                                                                      {"0.01\n", "1e-2 # slow\n"},
                                                                      {" = ", "\u00a0=\u00a0"},
                                                                      {"\n[", "\n\t[ "}}));
    CAPTURE(from, to);
    const std::string typed = replaced(replaced(clean, from, to) + "\n#[ [", "[ [", "[[");
    CHECK(opened(typed).scene() == opened(clean).scene());
}

TEST_CASE("a wrong scene is refused with the line, the key, the value and what is allowed") {
    const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
        {"drag =", "darg =", "line 12: world.darg is an unknown key: did you mean \"drag\"?"},
        {"[gravity]", "[gravty]", "did you mean \"gravity\"?"},
        {"softening", "gain", "did you mean interaction.gain?"},
        {"dt = 0.25", "dt = nan", "line 11: world.dt is nan, but must be finite and above 0"},
        {"dt = 0.25", "dt = 0", "world.dt is 0, but must be above 0"},
        {"dt = 0.25", "dt = \"0.25\"", "must be a number above 0, without quotes"},
        {"dt = 0.25", "dt = 0,25", "line 11, column 7: \"dt = 0,25\" is not valid TOML"},
        {"dt = 0.25", "", "world.dt is missing"},
        {"\"wrap\"", "\"torus\"", "is \"torus\", but must be bounce, wrap, open or respawn"},
        {"[0.006, 0.01]", "[0.006]", "line 24: interaction.strength[1] has 1 entries"},
        {"0.006", "-0.006", "interaction.strength[1][0] is -0.006, but must be 0 or more"},
        {"[\"海\", \"海\"]", "[\"ambre\"]", "no type has that name: did you mean \"amber\"?"},
        {"format = 1", "format = 2", "needs a newer Corpuscle"},
        {"format = 1", "", "format is missing"},
        {"count = 12", "count = 8000001", "from 0 to 8000000, which is the limit"},
        {"count = 12", "count = 8000000", "the limit is 8000000"},
        {"g = 0.0\n", "g = 1.0\n", "has no meaning on a torus"},
        {"\"lattice\"", "\"flat\"", "interaction.r_max is missing"},
    }));
    CHECK_THAT(refusalOf(replaced(fixture("scene-format-1.toml"), from, to)), mentions(message));
}

TEST_CASE("a scene past a limit is refused") {
    std::string text = fixture("scene-format-1.toml");
    CHECK_THAT(refusalOf(text + "#" + std::string(kMaxSceneBytes, 'x')), mentions("limit of 4 MB"));
    for (int type = 2; type < 33; ++type) {
        text += "[[types]]\nmass = 1\nname = \"t" + std::to_string(type) + "\"\n";
    }
    CHECK_THAT(refusalOf(text), mentions("the limit is 32 types"));
}

TEST_CASE("settings change a scene, and are named when they are wrong") {
    const std::string text = fixture("scene-format-1.toml");
    const std::vector<std::string> settings{"world.boundary=Bounce", "types.海.mass=3", "types.0.count = 5",
                                            "interaction.attraction=[[1,2],[3,4]]", "name=12"};
    const Scene scene = parseScene(text, "file", settings);
    CHECK(scene.rules.boundary == Boundary::Bounce);
    CHECK(scene.rules.types[1].mass == 3);
    CHECK(scene.rules.types[0].spawn.count == 5);
    CHECK(scene.rules.attraction(1, 0) == 3);
    CHECK(scene.name == "12");
    for (const std::string wrong : {"world.dt=-1", "world.darg=1", "types.nobody.mass=1", "drag"}) {
        CHECK_THROWS_WITH(parseScene(text, "file", std::vector{wrong}), mentions("--set " + wrong + ": "));
    }
}

TEST_CASE("the docs list every key, and their example opens") {
    const std::string page = contentOf(CORPUSCLE_SOURCE_DIR "/docs/scene-format.md");
    for (const SceneKey& key : sceneKeys()) {
        CHECK_THAT(page, mentions("| `" + std::string(key.name) + "` | " + key.takes));
    }
    const std::size_t start = page.find("format = 1");
    CHECK(opened(page.substr(start, page.find("```", start) - start)).world.particles.size() == 400);
}

} // namespace corpuscle::test

#include "scenes/scene_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

#include <corpuscle/scene_file.hpp>

namespace corpuscle::test {
namespace {

std::string reactingScene() {
    return fixture("scene-reactions.toml");
}

} // namespace

TEST_CASE("reactions read with their defaults, and write back") {
    const Scene scene = parseScene(reactingScene(), "");
    CHECK(scene.rules.temperature == 0.5);
    CHECK(scene.rules.reactions ==
          std::vector<Reaction>{{0, {1}, 5, 1, 12, 2, 6}, {1, {}, 9, {}, 3, 1, kMaxParticles}});
    CHECK(parseScene(formatScene(scene), "") == scene);
    const std::vector<std::string> settings{"reactions.1.near=grass", "reactions[0].at_most=9"};
    const Rules changed = parseScene(reactingScene(), "", settings).rules;
    CHECK(changed.reactions[1].neighbour == 0);
    CHECK(changed.reactions[0].atMost == 9);
}

TEST_CASE("a scene without reactions has none of their keys") {
    const std::string text = formatScene(makeScene({}, 1));
    CHECK_THAT(text, !mentions("reactions"));
}

TEST_CASE("a wrong reaction is refused with its line and the remedy") {
    const auto [from, to, place, remedy] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"from = \"grass\"", "from = \"gras\"", "line 27: reactions[0].from", "did you mean \"grass\"?"},
        {"near = \"fire\"", "near = \"water\"", "line 30: reactions[0].near", "use grass or fire"},
        {"[\"fire\"]", "[\"fier\"]", "line 28: reactions[0].products[0]", "fire"},
        {"within = 12.0", "within = 0", "line 31: reactions[0].within", "must be above 0"},
        {"at_most = 6", "at_most = 1", "line 33: reactions[0].at_most", "raise it to 2 or more"},
        {"half_life = 9.0", "", "reactions[1].half_life", "is missing"},
        {"at_least", "atleast", "line 32", "did you mean \"at_least\"?"},
    }));
    CHECK_THAT(refusalOf(replaced(reactingScene(), from, to)), mentions(place) && mentions(remedy));
}

TEST_CASE("a scene has at most 64 reactions") {
    std::string text = reactingScene();
    const std::string last = text.substr(text.rfind("[[reactions]]"));
    for (int count = 2; count < 64; ++count) {
        text += last;
    }
    CHECK(parseScene(text, "").rules.reactions.size() == 64);
    CHECK_THAT(refusalOf(text + last), mentions("the limit is 64"));
}

} // namespace corpuscle::test

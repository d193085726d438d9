#include "model/parameters.hpp"
#include "scenes/scene_keys.hpp"
#include "support/files.hpp"

namespace corpuscle::test {

// The fixture is what a release made of a scene with only the required keys. Lines may be added to it, but none
// changed.
TEST_CASE("what an absent key means is fixed, whatever new worlds start with") {
    const std::string text = formatScene(parseScene(fixture("absent-keys/bare.toml"), "bare"), WrittenKeys::All);
    CHECK(text == fixture("absent-keys/meant.toml"));
}

TEST_CASE("a saved world names every key of what it has on, so retuning a default cannot change it") {
    const Scene scene{.rules = makeScene(usualRecipe("ecosystem"), 1).rules, .view = {.metres = 1, .pictureDpi = 300}};
    const std::string text = formatScene(scene);
    const auto checkWritten = [&]<class Owner>(std::span<const Parameter<Owner>> table) {
        for (const Parameter<Owner>& parameter : table) {
            CHECK_THAT(text, mentions("\n" + std::string(nameOf(parameter.key)) + " = "));
        }
    };
    checkWritten(parameters<Rules>());
    checkWritten(parameters<LifeCycle>());
    checkWritten(parameters<View>());
}

} // namespace corpuscle::test

#include "support/files.hpp"

namespace corpuscle::test {

TEST_CASE("Particle-Structures settings give the classic recipe's ranges, and say that the table differs") {
    const WorldFile document = opened(fixture("structures-settings.txt"));
    const Rules& rules = document.world.rules;
    CHECK(document.scene().seed == 4242);
    CHECK(document.world.particles.size() == 240);
    CHECK(rules.types.size() == 6);
    CHECK(rules.dt == 0.05);
    CHECK(rules.width == 300);
    CHECK(rules.drag == 0.02);
    CHECK(rules.density == 0.1);
    CHECK(rules.decay);
    CHECK(rules.asymmetry == 1);
    double strongest = 0;
    for (std::size_t a = 0; a < 6; ++a) {
        CHECK(rules.types[a].mass == Approx(2.5).margin(1.5));
        for (std::size_t b = 0; b < 6; ++b) {
            strongest = std::max(strongest, (rules.strength(a, b) + rules.strength(b, a)) / 2);
        }
    }
    CHECK(strongest == Approx(0.012).epsilon(0.01));
    const Recipe recipe = document.scene().recipe.value_or(Recipe{});
    CHECK(recipe.kind == RecipeKind::Classic);
    CHECK((recipe.productsMin == 1 && recipe.productsMax == 2));
    CHECK((recipe.lifetimeMin == 3000 && recipe.lifetimeMax == 8000));
    CHECK((recipe.eqDistMin == 15 && recipe.eqDistMax == 60));
    CHECK((recipe.exponentMin == -3 && recipe.exponentMax == -1));
    CHECK_THAT(notesOf(document), mentions("not the same table") && mentions("assumed to be 60"));
}

TEST_CASE("settings that hold no world, or a wrong one, are refused") {
    CHECK_THAT(refusalOf("0.1 0.1 0.2 15 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"), mentions("hold no world"));
    const std::string clean = fixture("structures-settings.txt");
    CHECK_THAT(refusalOf(replaced(clean, " 6 ", " 40 ")), mentions("column 8: the number of types is \"40\""));
    CHECK_THAT(refusalOf(replaced(clean, "8000", "80")), mentions("the most lifetime is 80, but must be 3000 or more"));
}

} // namespace corpuscle::test

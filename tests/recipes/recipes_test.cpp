#include "analysis/totals.hpp"
#include "model/parameters.hpp"
#include "model/type_table.hpp"
#include "recipes/recipes.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <corpuscle/scene.hpp>

namespace corpuscle::test {
namespace {

Scene sceneOf(std::string_view name, std::size_t particles, std::uint64_t seed = 1) {
    Recipe recipe = usualRecipe(name);
    recipe.particles = particles;
    return makeScene(recipe, seed);
}

} // namespace

TEST_CASE("each recipe makes the count and the types that are asked for") {
    Recipe recipe = usualRecipe(GENERATE(from_range(parameterOf<&Recipe::kind>().choices)));
    recipe.particles = GENERATE(1, 7, 1001, kMaxParticles);
    recipe.types = GENERATE(1, 2, 32);
    const Scene scene = makeScene(recipe, 3);
    CHECK(spawnCount(scene.rules) == recipe.particles);
    CHECK(scene.rules.types.size() == recipe.types);
    CHECK(scene.rules.maxParticles == std::min(2 * recipe.particles, kMaxParticles));
}

TEST_CASE("each recipe stays finite and within its cap under runaway decay") {
    Scene scene = sceneOf(GENERATE(from_range(parameterOf<&Recipe::kind>().choices)), 150);
    scene.rules.decay = true;
    scene.rules.types.back().halfLife = 10 * scene.rules.dt;
    scene.rules.types.back().products.assign(3, static_cast<TypeIndex>(scene.rules.types.size() - 1));
    const World world = stepped(spawnWorld(scene.rules, 1), 300);
    CHECK(world.particles.size() <= 300);
    CHECK(world.particles.size() > 280);
}

TEST_CASE("a seed gives the same table on every system and in every version") {
    const Rules rules = makeScene(usualRecipe("colony"), 45).rules;
    const auto firstRow = [](const Matrix& matrix) { return std::vector(matrix.begin(), matrix.begin() + 5); };
    CHECK(firstRow(rules.attraction) == std::vector{1.0, -0.5725, 0.8437, 0.3336, -1.066});
    CHECK(firstRow(rules.strength) == std::vector{0.001266, 0.005855, 0.06904, 0.04551, 0.01003});
    CHECK(firstRow(rules.eqDist) == std::vector{59.23, 45.43, 28.89, 41.29, 51.5});
    CHECK(rules.strength(4, 1) == 0.1226);
    CHECK(rules.types[0].mass == 2.988);
    CHECK(rules.types[0].halfLife == 4414);
    CHECK(rules.types[0].products == std::vector<TypeIndex>{0});
}

TEST_CASE("a lattice table keeps to the ranges of its recipe") {
    Rules rules = makeScene(usualRecipe("classic"), GENERATE(range(0, 10))).rules;
    double strongest = 0;
    for (std::size_t a = 0; a < 8; ++a) {
        CHECK(Range{0.5, 5}.contains(rules.types[a].mass));
        CHECK(Range{1386, 6932}.contains(rules.types[a].halfLife));
        CHECK(rules.types[a].products.size() <= 3);
        for (std::size_t b = 0; b < 8; ++b) {
            CHECK(Range{9.99, 60.01}.contains((rules.eqDist(a, b) + rules.eqDist(b, a)) / 2));
            strongest = std::max(strongest, (rules.strength(a, b) + rules.strength(b, a)) / 2);
        }
    }
    CHECK(strongest == Approx(0.015).epsilon(1e-3));
    CHECK(rules.strength(0, 1) != rules.strength(1, 0));
}

TEST_CASE("more particles get more room or weaker forces or less mass") {
    CHECK(sceneOf("colony", 12000).rules.width == 2800);
    CHECK(sceneOf("organism", 30000).rules.strength(0, 0) ==
          Approx(sceneOf("organism", 3000).rules.strength(0, 0) / 10).epsilon(1e-3));
    const auto massOf = [](const Scene& scene) { return totalsOf(spawnWorld(scene.rules, 1)).mass; };
    CHECK(massOf(sceneOf("galaxy", 20000)) == Approx(massOf(sceneOf("galaxy", 500))).epsilon(0.01));
    CHECK(sceneOf("planets", 5000).rules.types[0].spawn.count == 1);
}

TEST_CASE("bad recipes are refused by name") {
    CHECK_THROWS_WITH(usualRecipe("colonie"), mentions("colonie") && mentions("planets, galaxy, ecosystem"));
    CHECK_THROWS_WITH(makeScene({.types = 33}, 0), mentions("recipe.types") && mentions("32"));
    CHECK_THROWS_WITH(makeScene({.massMin = 6}, 0), mentions("recipe.mass_max"));
}

TEST_CASE("removing a type renumbers the matrices and the products") {
    Rules rules = randomRules(Law::Lattice, 4, 1);
    rules.types[3].products = {0, 1, 3};
    const double entry = rules.eqDist(3, 0);
    removeType(rules, 1);
    CHECK_NOTHROW(validate(rules));
    CHECK(rules.eqDist(2, 0) == entry);
    CHECK(rules.types[2].products == std::vector<TypeIndex>{0, 2});
}

TEST_CASE("in a chemistry every type leads to every other without a condition, so none can die out") {
    Recipe recipe = usualRecipe("chemistry");
    recipe.types = GENERATE(1U, 2U, 4U, 32U);
    const Rules rules = makeScene(recipe, GENERATE(1U, 2U, 3U)).rules;
    std::vector<TypeIndex> next(recipe.types);
    for (const Reaction& reaction : rules.reactions) {
        REQUIRE(reaction.products.size() == 1);
        next[reaction.from] = reaction.atLeast == 0 ? reaction.products[0] : next[reaction.from];
    }
    std::size_t length = 1;
    for (TypeIndex type = next[0]; type != 0 && length <= recipe.types; type = next[type]) {
        ++length;
    }
    CHECK(length == recipe.types);
}

} // namespace corpuscle::test

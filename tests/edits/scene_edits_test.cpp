#include "edits/matrix_tools.hpp"
#include "edits/scene_edits.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "recipes/recipes.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"

namespace corpuscle::test {

TEST_CASE("gravity or unlimited reach turns wrap into bounce and says so") {
    const Rules wrapped = sceneOf("colony", 10).rules;
    Rules rules = wrapped;
    SECTION("gravity only") {
        changeLaw(rules, Law::None);
        CHECK(rules.g > 0);
    }
    SECTION("reach") {
        rules.reach = 0;
    }
    CHECK_THAT(resolveConflicts(rules, wrapped).value_or(""),
               mentions("Wrapping is off") && mentions("unlimited range"));
    CHECK(rules.boundary == Boundary::Bounce);
}

TEST_CASE("wrap is declined while a range is unlimited") {
    const Rules before = sceneOf("galaxy", 10).rules;
    Rules rules = before;
    rules.boundary = Boundary::Wrap;
    CHECK_THAT(resolveConflicts(rules, before).value_or(""), mentions("Wrapping is off, since gravity"));
    CHECK((rules == before));
}

TEST_CASE("changing the law and back gives the same rules") {
    const Rules before = sceneOf("colony", 10).rules;
    Rules rules = before;
    changeLaw(rules, Law::Tent);
    CHECK(rules.gain < 0.2);
    changeLaw(rules, Law::Lattice);
    CHECK(rules.gain == Approx(1).epsilon(1e-3));
    CHECK(rules.eqDist == before.eqDist);
}

TEST_CASE("the type count changes without touching the old pairs or the total") {
    Scene scene = sceneOf("colony", 1000);
    const Rules before = scene.rules;
    resizeTypes(scene, GENERATE(2, 9, 32));
    CHECK(spawnCount(scene.rules) == 1000);
    CHECK(scene.rules.attraction(1, 0) == before.attraction(1, 0));
    CHECK_NOTHROW(validate(scene.rules));
}

TEST_CASE("locked cells survive new rules and every tool") {
    Scene scene = sceneOf("colony", 10);
    setLocked(scene, {1, 3}, true);
    const Rules before = scene.rules;
    scene = newRules(scene, recipeOf(scene), 99);
    for (const auto tools : {matrixGenerators(), matrixTransforms()}) {
        for (const MatrixTool& tool : tools) {
            CAPTURE(tool.label);
            const Matrix attraction = scene.rules.attraction;
            useMatrixTool(scene, tool, randomFrom(1));
            CHECK(scene.rules.attraction != attraction);
            CHECK(*std::ranges::min_element(scene.rules.strength) >= 0);
        }
    }
    CHECK(scene.rules.attraction(1, 3) == before.attraction(1, 3));
    CHECK(scene.rules.eqDist(1, 3) == before.eqDist(1, 3));
    CHECK(scene.rules.eqDist(3, 1) != before.eqDist(3, 1));
    removeType(scene, 2);
    CHECK(isLocked(scene, {1, 2}));
}

TEST_CASE("a flat law's locked range stays, whatever core the recipe draws") {
    Scene flat = sceneOf("life", 50);
    flat.rules.law = Law::Flat;
    flat.rules.rMax(0, 1) = 15;
    flat.locked = {{0, 1}};
    CHECK(newRules(flat, recipeOf(flat), 2).rules.rMax(0, 1) == 15);
    Scene candidate = sceneOf("life", 50, 2); // As Surprise me and Discover make it.
    keepLockedCells(flat, candidate);
    CHECK_FALSE(findProblem(candidate));
}

TEST_CASE("particles without mass do not count against the precise solver's limit") {
    const Rules before = sceneOf("orbits", 20'000).rules;
    Rules rules = before;
    rules.dt /= 2.0;
    CHECK_FALSE(ConflictResolver().resolve(rules, before));
    CHECK(rules.method == Method::Precise);
}

} // namespace corpuscle::test

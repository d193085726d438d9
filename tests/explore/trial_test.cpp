#include "explore/scenes.hpp"
#include "explore/surprise.hpp"
#include "sim/type_table.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

Trial trialOf(const Scene& scene) {
    return runTrial(scene).value_or(Trial{});
}

} // namespace

TEST_CASE("a trial is a plain run of a miniature of the same density") {
    const Scene scene = makeScene(usualRecipe(RecipeKind::Life), 279);
    const Trial trial = trialOf(scene);
    const Rules& small = trial.world.rules;
    CHECK(trial.world.particles.size() == 1000);
    CHECK(1000 / (small.width * small.height) == Approx(6000 / (1600.0 * 1600)).epsilon(1e-3));
    CHECK(trial.world == stepped(spawnWorld(small, scene.seed), 600));
    CHECK_FALSE(isDull(trial.measures, small));

    const Measures full = runInFull(spawnWorld(scene.rules, scene.seed), 600, Goal::Variety).measures;
    CHECK(full.gathered == Approx(trial.measures.gathered).margin(0.15));
    CHECK(full.layering == Approx(trial.measures.layering).margin(0.15));
    CHECK(full.elongation == Approx(trial.measures.elongation).margin(0.2));
    CHECK(full.creatures / 6 == Approx(trial.measures.creatures).margin(5));
}

TEST_CASE("a miniature stays wider than its forces reach") {
    Scene scene = makeScene({.particles = 100000}, 1);
    scene.rules.scale = 1.5;
    const Rules small = miniatureOf(scene).rules;
    CHECK(small.width > 2 * longestPairRange(small));
    CHECK(spawnCount(small) <= 3000);
}

TEST_CASE("a hopeless world is stopped half way") {
    Scene gas = makeScene(quickRecipe(), 1);
    std::ranges::fill(gas.rules.attraction, -1.0);
    const Trial trial = trialOf(gas);
    CHECK(trial.wasCutShort);
    CHECK(trial.world.step == 300);
    CHECK(isDull(trial.measures, gas.rules));
}

TEST_CASE("a world that blows up scores 0") {
    Scene scene = makeScene({.particles = 200}, 1);
    scene.rules.gain = 3e38;
    scene.rules.dt = 1e10;
    scene.rules.drag = scene.rules.maxSpeed = 0;
    const Trial trial = trialOf(scene);
    CHECK(trial.wasCutShort);
    CHECK(trial.score == 0);
    CHECK(trial.world.particles.size() == 200);
}

TEST_CASE("a cancelled trial takes no further step") {
    int asked = 0;
    const auto threeTimes = [&] { return ++asked <= 3; };
    CHECK_FALSE(runTrial(makeScene({}, 1), Goal::Cells, threeTimes));
    CHECK(asked == 4);
    CHECK_FALSE(surprise({}, 1, {}, threeTimes));
    CHECK(asked == 5);
}

TEST_CASE("a surprise passes over dull worlds and keeps locked cells") {
    const Recipe recipe = usualRecipe(RecipeKind::Life);
    constexpr std::uint64_t kGasSeed = 24;
    const Scene found = surprise(recipe, kGasSeed, {}).value_or(Scene{});
    REQUIRE(found.seed > kGasSeed);
    for (std::uint64_t seed = kGasSeed; seed <= found.seed; ++seed) {
        const Scene scene = makeScene(recipe, seed);
        CHECK(isDull(trialOf(scene).measures, scene.rules) == (scene != found));
    }

    Scene current = makeScene(recipe, 1);
    current.locked = {{1, 2}};
    CHECK(surprise(quickRecipe(), 5, current).value_or(found).rules.attraction(1, 2) == current.rules.attraction(1, 2));
    CHECK(surprise(usualRecipe(RecipeKind::Galaxy), 5, {}) == makeScene(usualRecipe(RecipeKind::Galaxy), 5));
}

} // namespace corpuscle::test

#include "explore/scenes.hpp"
#include "explore/trial.hpp"
#include "model/type_table.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

Trial trialOf(const Scene& scene) {
    return runTrial(scene).value_or(Trial{});
}

} // namespace

TEST_CASE("a trial of a recipe's usual world is a plain run of that world") {
    for (const RecipeKind kind : {RecipeKind::Colony, RecipeKind::Classic, RecipeKind::Life}) {
        const Scene scene = makeScene(usualRecipe(kind), 1);
        CHECK(miniatureOf(scene, kTrialParticles) == scene);
    }
    const Scene scene = makeScene(quickRecipe(), 279);
    CHECK(trialOf(scene).world == stepped(spawnWorld(scene.rules, scene.seed), 600));
}

TEST_CASE("a miniature has the density and the character of its world") {
    const Scene scene = makeScene(usualRecipe(RecipeKind::Life), 279);
    const Trial glance = trialOf(miniatureOf(scene, kGlanceParticles));
    const Rules& small = glance.world.rules;
    CHECK(glance.world.particles.size() == 1000);
    CHECK(1000 / (small.width * small.height) == Approx(6000 / (1600.0 * 1600)).epsilon(1e-3));
    CHECK(glance.world == stepped(spawnWorld(small, scene.seed), 600));
    CHECK_FALSE(isDull(glance.measures, small));

    const Measures full = trialOf(scene).measures;
    CHECK(full.gathered == Approx(glance.measures.gathered).margin(0.15));
    CHECK(full.layering == Approx(glance.measures.layering).margin(0.15));
    CHECK(full.elongation == Approx(glance.measures.elongation).margin(0.2));
    CHECK(full.creatures / 6 == Approx(glance.measures.creatures).margin(5));
}

TEST_CASE("a miniature stays wider than its forces reach") {
    Scene scene = makeScene({.particles = 100000}, 1);
    scene.rules.scale = 1.5;
    const Rules small = miniatureOf(scene, kGlanceParticles).rules;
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

TEST_CASE("the goal enduring judges after a minute, and prefers an ecosystem to a world that fuses") {
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.particles = 800;
    Scene scene = makeScene(recipe, 3);
    scene.view.stepsPerSecond = 65;
    scene.rules.lifeCycle.divideAt = 100;
    const Trial alive = runTrial(scene, Goal::Enduring).value_or(Trial{});
    CHECK(alive.world.step >= 3900);
    CHECK(alive.measures.lasting > 0.5);

    scene.rules.lifeCycle.enabled = false;
    CHECK(runTrial(scene, Goal::Enduring).value_or(alive).score < alive.score / 2);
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
        CHECK(isDull(trialOf(miniatureOf(scene, kGlanceParticles)).measures, scene.rules) == (scene != found));
    }

    Scene current = makeScene(recipe, 1);
    current.locked = {{1, 2}};
    CHECK(surprise(quickRecipe(), 5, current).value_or(found).rules.attraction(1, 2) == current.rules.attraction(1, 2));
    CHECK(surprise(usualRecipe(RecipeKind::Galaxy), 5, {}) == makeScene(usualRecipe(RecipeKind::Galaxy), 5));
}

} // namespace corpuscle::test

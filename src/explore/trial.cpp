#include "explore/trial.hpp"

#include "model/type_table.hpp"
#include "recipes/population.hpp"
#include "recipes/recipes.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/simulation.hpp>

#include <algorithm>

namespace corpuscle {
namespace {

/// Speed and lasting are measured over this fraction of the settling time.
constexpr std::uint64_t kWatchesToSettle = 6;

std::size_t miniatureCount(const Rules& rules, std::size_t wanted) {
    if (hasUnlimitedPairLaw(rules)) {
        return 400; // One body, whose shape does not depend on the count.
    }
    if (rules.law == Law::None) {
        return kGlanceParticles; // The measures say little about gravity alone.
    }
    // A world that is not a few ranges wide would feel its own edges.
    constexpr double kRangesAcross = 2.5;
    const double share = kRangesAcross * longestPairRange(rules) / std::min(rules.width, rules.height);
    const double needed = std::min<double>(share * share * static_cast<double>(spawnCount(rules)), kTrialParticles);
    return std::max(wanted, static_cast<std::size_t>(needed));
}

bool advance(Simulation& simulation, std::uint64_t steps, const KeepGoing& keepGoing) {
    for (std::uint64_t step = 0; step < steps; ++step) {
        if (keepGoing && !keepGoing()) {
            return false;
        }
        simulation.step();
    }
    return true;
}

/// Takes `steps` steps, and measures the last of them.
std::optional<Measures> watch(Simulation& simulation, std::uint64_t steps, const KeepGoing& keepGoing) {
    const std::uint64_t watched = std::min(steps, settlingSteps(simulation.world().rules) / kWatchesToSettle);
    if (!advance(simulation, steps - watched, keepGoing)) {
        return std::nullopt;
    }
    const World earlier = simulation.world();
    if (!advance(simulation, watched, keepGoing)) {
        return std::nullopt;
    }
    return measure(earlier, simulation.world());
}

/// Runs `stages` times `steps` steps, and gives up after a stage that leaves the world hopeless.
std::optional<Trial> runStages(World world, int stages, std::uint64_t steps, Goal goal, const KeepGoing& keepGoing) {
    Simulation simulation(std::move(world), 1);
    const Rules& rules = simulation.world().rules;
    Trial trial;
    try {
        for (int stage = 1; stage <= stages && !trial.wasCutShort; ++stage) {
            const std::optional<Measures> measures = watch(simulation, steps, keepGoing);
            if (!measures) {
                return std::nullopt;
            }
            trial.measures = *measures;
            trial.wasCutShort = stage < stages && (isHopeless(*measures, rules) ||
                                                   (goal == Goal::Enduring && hasFused(*measures, rules)));
        }
    } catch (const Error&) {
        trial = {.wasCutShort = true};
    }
    trial.score = scoreOf(trial.measures, rules, goal);
    trial.world = simulation.world();
    return trial;
}

/// How many stages a trial has, and the steps in each.
std::pair<int, std::uint64_t> stagesOf(const Scene& scene, Goal goal) {
    constexpr int kEnduringStages = 10;
    constexpr int kHuntingStages = 3;
    constexpr double kEnduringSeconds = 60.0;
    constexpr double kLongestStage = 10'000.0;
    const std::uint64_t settling = settlingSteps(scene.rules);
    // Under the life cycle, the first stage ends when the founders have had time to come apart and round off.
    const std::uint64_t usual =
        scene.rules.lifeCycle.enabled
            ? std::min<std::uint64_t>(scene.rules.lifeCycle.gatherSteps, 2 * settling) + settling / 2
            : settling / 2;
    if (goal != Goal::Enduring && goal != Goal::Hunts) {
        return {2, usual};
    }
    const double stage = std::min(kEnduringSeconds * scene.view.stepsPerSecond / kEnduringStages, kLongestStage);
    return {goal == Goal::Hunts ? kHuntingStages : kEnduringStages,
            std::max(static_cast<std::uint64_t>(stage), usual / 2)};
}

} // namespace

std::uint64_t settlingSteps(const Rules& rules) {
    if (hasUnlimitedPairLaw(rules)) {
        return static_cast<std::uint64_t>(std::clamp(300.0 / rules.dt, 900.0, 4500.0));
    }
    return rules.law == Law::Lattice ? 900 : 600;
}

Scene miniatureOf(Scene scene, std::size_t particles) {
    if (const std::size_t count = miniatureCount(scene.rules, particles); count < spawnCount(scene.rules)) {
        // Decay that fills a world must have as much room to fill, in proportion.
        const double room =
            static_cast<double>(scene.rules.maxParticles) / static_cast<double>(spawnCount(scene.rules));
        resizePopulation(scene, count);
        scene.rules.maxParticles = static_cast<std::size_t>(std::max(1.0, room * static_cast<double>(count)));
    }
    if (scene.rules.decay || !scene.rules.reactions.empty()) {
        scene.rules.maxParticles = std::min(scene.rules.maxParticles, 2 * kTrialParticles);
    }
    return scene;
}

std::uint64_t trialSteps(const Scene& scene, Goal goal) {
    const auto [stages, steps] = stagesOf(scene, goal);
    return stages * steps;
}

std::optional<Trial> runTrial(const Scene& scene, Goal goal, const KeepGoing& keepGoing) {
    validate(scene.rules);
    const Scene small = miniatureOf(scene, kTrialParticles);
    const auto [stages, steps] = stagesOf(small, goal);
    auto trial = runStages(spawnWorld(small.rules, small.seed), stages, steps, goal, keepGoing);
    if (trial) {
        trial->view = small.view;
    }
    return trial;
}

Trial runInFull(World world, std::uint64_t steps, Goal goal) {
    return runStages(std::move(world), 1, steps, goal, {}).value_or(Trial{});
}

std::optional<Scene> surprise(const Recipe& recipe, std::uint64_t seed, const Scene& current,
                              const KeepGoing& keepGoing) {
    constexpr std::uint64_t kMostTries = 24;
    std::optional<Scene> best;
    double bestScore = -1.0;
    for (std::uint64_t attempt = 0; attempt < kMostTries; ++attempt) {
        Scene scene = makeScene(recipe, (seed + attempt) & kMaxSeed);
        keepLockedCells(current, scene);
        if (!drawsPairTable(recipe.kind)) {
            return scene;
        }
        const std::optional<Trial> trial = runTrial(miniatureOf(scene, kGlanceParticles), Goal::Variety, keepGoing);
        if (!trial) {
            return std::nullopt;
        }
        if (!isDull(trial->measures, scene.rules)) {
            return scene;
        }
        if (trial->score > bestScore) {
            bestScore = trial->score;
            best = std::move(scene);
        }
    }
    return best;
}

} // namespace corpuscle

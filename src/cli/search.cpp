#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/search/folder.hpp"
#include "model/parameters.hpp"
#include "step/workers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <memory>
#include <mutex>

namespace corpuscle {
namespace {

struct SearchOptions {
    WorldOptions world;
    SearchPlan plan;
    ResultOptions results;
};

void readShard(const std::string& text, SearchPlan& plan) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        throw UsageError(fmt::format("--shard is {}, but must be K/N, as in 2/8", inQuotes(text)));
    }
    plan.shards = readWholeArgument("the N of --shard K/N", text.substr(slash + 1), 1, kMostCandidates);
    plan.shard = readWholeArgument("the K of --shard K/N", text.substr(0, slash), 1, plan.shards);
}

/// Spells out what the options leave to defaults, so that two ways to ask for one search give equal plans.
SearchPlan completePlan(const SearchOptions& options) {
    SearchPlan plan = options.plan;
    if (plan.candidates - 1 > kMaxSeed - plan.seed) {
        throw UsageError(fmt::format("--seed and --candidates pass the largest seed, which is {}", kMaxSeed));
    }
    const Recipe recipe = recipeScene(options.world).recipe.value_or(Recipe{});
    plan.recipe = choiceName<&Recipe::kind>(recipe.kind);
    plan.particles = recipe.particles;
    plan.types = recipe.types;
    plan.settings = options.world.settings;
    return plan;
}

void rateTheRest(SearchFolder& folder, int threads) {
    const SearchPlan plan = folder.state().plan;
    const std::vector<std::uint64_t> seeds = folder.state().unrated();
    const std::size_t total = plan.seeds().size();
    if (seeds.size() < total) {
        printNote(fmt::format("{} of {} candidates were already rated", total - seeds.size(), total));
    }
    const InterruptGuard guard;
    const auto keepGoing = [] { return !InterruptGuard::wasInterrupted(); };
    ProgressBar progress(seeds.size(), "candidates");
    std::mutex mutex;
    std::size_t done = 0;
    Workers(threads).forEach(seeds.size(), [&](std::size_t index) {
        const auto trial = keepGoing() ? runTrial(plan.sceneOf(seeds[index]), plan.goal, keepGoing) : std::nullopt;
        if (trial) {
            const std::scoped_lock lock(mutex);
            folder.record(seeds[index], verdictOf(*trial));
            progress.show(++done);
        }
    });
    if (!keepGoing()) {
        throw Error(fmt::format("interrupted with {} of {} candidates rated: the same command goes on from there",
                                total - seeds.size() + done, total));
    }
}

void runSearch(const SearchOptions& options) {
    SearchFolder folder(options.results.folder, completePlan(options));
    rateTheRest(folder, options.results.threads);
    folder.writeResults(options.results.keep, options.results.threads);
}

} // namespace

void addSearchCommand(CLI::App& app) {
    const auto options = std::make_shared<SearchOptions>();
    SearchPlan& plan = options->plan;
    CLI::App& command = addCommand(app, "search", "Rate many random worlds, and keep the best varied ones",
                                   [options] { runSearch(*options); });
    addText(command, {"--recipe", "NAME", "The recipe that makes the candidates, such as colony or life", true},
            options->world.recipe);
    addWhole(command, {"--seed", "N", "The first candidate's seed, from which the others count on (default 1)"},
             plan.seed, 0, kMaxSeed);
    addWhole(command, {"--candidates", "N", "How many worlds to rate, in all shards together", true}, plan.candidates,
             1, kMostCandidates);
    addGoalOption(command, plan.goal);
    addOption(command, {"--shard", "K/N", "Rate only the Kth of N parts, for merge to join"},
              [&plan](const std::string& text) { readShard(text, plan); });
    addRecipeOptions(command, options->world);
    addResultOptions(command, options->results);
}

} // namespace corpuscle

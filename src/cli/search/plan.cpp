#include "cli/search/plan.hpp"

#include "model/validation.hpp"
#include "platform/files.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <sstream>

namespace corpuscle {
namespace {

/// Goes up whenever a change to the recipes, the trial or the score makes old rows unfit to stand beside new ones.
constexpr std::int64_t kRatingMethod = 2;

std::string_view keyOf(Goal goal) {
    return goalInfos()[static_cast<std::size_t>(goal)].key;
}

std::optional<Goal> findGoal(std::string_view key) {
    const auto found = std::ranges::find(goalInfos(), key, &GoalInfo::key);
    return found == goalInfos().end() ? std::nullopt : std::optional(found->goal);
}

std::vector<std::pair<std::string_view, std::string>> optionsOf(const SearchPlan& plan) {
    return {{"--recipe", plan.recipe},
            {"--seed", std::to_string(plan.seed)},
            {"--particles", std::to_string(plan.particles)},
            {"--types", std::to_string(plan.types)},
            {"--goal", std::string(keyOf(plan.goal))},
            {"--set", fmt::format("{}", plan.settings)}};
}

SearchPlan planOf(const toml::table& table) {
    const auto whole = [&](const char* key, std::uint64_t least, std::uint64_t most) {
        const auto value = static_cast<std::uint64_t>(table[key].value_or(std::int64_t{-1}));
        if (value < least || value > most) {
            throw Error(fmt::format("{} must be a whole number from {} to {}", key, least, most));
        }
        return value;
    };
    if (table["method"].value_or(std::int64_t{0}) != kRatingMethod) {
        throw Error("this search was made by a version of Corpuscle that rates worlds differently");
    }
    const std::optional<Goal> goal = findGoal(table["goal"].value_or(std::string_view()));
    const toml::array* settings = table["set"].as_array();
    if (!goal || settings == nullptr) {
        throw Error("goal must name a goal, and set must be a list");
    }
    SearchPlan plan{.recipe = table["recipe"].value_or(std::string()),
                    .particles = whole("particles", 1, kMaxParticles),
                    .types = whole("types", 1, kMaxTypes),
                    .goal = *goal,
                    .seed = whole("seed", 0, kMaxSeed),
                    .candidates = whole("candidates", 1, kMostCandidates),
                    .shards = whole("shards", 1, kMostCandidates)};
    plan.shard = whole("shard", 1, plan.shards);
    for (const toml::node& setting : *settings) {
        plan.settings.push_back(setting.value_or(std::string()));
    }
    return plan;
}

} // namespace

std::vector<std::uint64_t> SearchPlan::seeds() const {
    std::vector<std::uint64_t> result;
    for (std::uint64_t index = shard - 1; index < candidates; index += shards) {
        result.push_back(seed + index);
    }
    return result;
}

Scene SearchPlan::sceneOf(std::uint64_t candidateSeed) const {
    return recipeScene(
        {.recipe = recipe, .seed = candidateSeed, .particles = particles, .types = types, .settings = settings});
}

std::optional<std::string> differenceBetween(const SearchPlan& a, const SearchPlan& b) {
    const auto first = optionsOf(a);
    const auto second = optionsOf(b);
    const auto [ofA, ofB] = std::ranges::mismatch(first, second);
    if (ofA == first.end()) {
        return std::nullopt;
    }
    return fmt::format("{} {}, not {}", ofA->first, excerpt(ofA->second), excerpt(ofB->second));
}

std::string formatPlan(const SearchPlan& plan) {
    const auto whole = [](std::uint64_t value) { return static_cast<std::int64_t>(value); };
    toml::array settings;
    for (const std::string& setting : plan.settings) {
        settings.push_back(setting);
    }
    std::ostringstream text;
    text << toml::table{{"method", kRatingMethod},
                        {"recipe", plan.recipe},
                        {"particles", whole(plan.particles)},
                        {"types", whole(plan.types)},
                        {"set", settings},
                        {"goal", keyOf(plan.goal)},
                        {"seed", whole(plan.seed)},
                        {"candidates", whole(plan.candidates)},
                        {"shard", whole(plan.shard)},
                        {"shards", whole(plan.shards)}}
         << '\n';
    return text.str();
}

SearchPlan loadPlan(const std::filesystem::path& path) {
    const std::string text = decodeText(readFile(path, kMaxSceneBytes));
    try {
        return planOf(toml::parse(text));
    } catch (const std::runtime_error& error) { // Ours, or toml++'s.
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

void addGoalOption(CLI::App& command, Goal& goal) {
    std::vector<std::string_view> keys;
    for (const GoalInfo& info : goalInfos()) {
        keys.push_back(info.key);
    }
    const std::string help = fmt::format("What scores well: {} (default {})", listChoices(keys), keys.front());
    addOption(command, {"--goal", "NAME", help}, [&goal, keys](const std::string& text) {
        const std::optional<Goal> found = findGoal(lowercase(text));
        if (!found) {
            throw UsageError(fmt::format("there is no goal {}: {}", inQuotes(text), suggestName(text, keys)));
        }
        goal = *found;
    });
}

} // namespace corpuscle

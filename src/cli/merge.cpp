#include "cli/commands.hpp"
#include "cli/search/folder.hpp"
#include "platform/wildcards.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

namespace corpuscle {
namespace {

struct MergeOptions {
    std::vector<std::string> folders;
    ResultOptions results;
};

std::optional<std::string> differenceBetweenShards(const SearchPlan& a, const SearchPlan& b) {
    if (auto difference = differenceBetween(a, b)) {
        return difference;
    }
    if (a.candidates != b.candidates) {
        return fmt::format("--candidates {}, not {}", a.candidates, b.candidates);
    }
    if (a.shards != b.shards) {
        return fmt::format("{} shards, not {}", a.shards, b.shards);
    }
    return std::nullopt;
}

void refuseGaps(const std::map<std::uint64_t, std::string>& folderOfShard, std::uint64_t shards,
                std::vector<std::string> gaps) {
    constexpr std::size_t kMostNamed = 100;
    std::vector<std::string> missing;
    for (std::uint64_t shard = 1; shard <= shards && missing.size() < kMostNamed; ++shard) {
        if (!folderOfShard.contains(shard)) {
            missing.push_back(fmt::format("{}/{}", shard, shards));
        }
    }
    if (const std::uint64_t count = shards - folderOfShard.size(); count > 0) {
        gaps.push_back(fmt::format("{} missing: {}{}", count == 1 ? "a shard is" : fmt::format("{} shards are", count),
                                   fmt::join(missing, ", "), count > missing.size() ? " and more" : ""));
    }
    if (!gaps.empty()) {
        throw Error(fmt::format("{}", fmt::join(gaps, "; ")));
    }
}

/// The state that one whole run would have reached.
SearchState joinShards(const std::vector<std::string>& folders) {
    SearchState whole{.plan = readSearch(folders.front()).plan};
    std::map<std::uint64_t, std::string> folderOfShard;
    std::vector<std::string> unfinished;
    for (const std::string& folder : folders) {
        SearchState state = readSearch(folder);
        const SearchPlan& plan = state.plan;
        if (const auto difference = differenceBetweenShards(plan, whole.plan)) {
            throw Error(fmt::format("{} and {} are shards of different searches: the first has {}", folder,
                                    folders.front(), *difference));
        }
        if (const auto [other, isNew] = folderOfShard.emplace(plan.shard, folder); !isNew) {
            throw Error(fmt::format("{} and {} both hold shard {}/{}", other->second, folder, plan.shard, plan.shards));
        }
        if (const std::size_t left = state.unrated().size(); left > 0) {
            unfinished.push_back(fmt::format("shard {}/{} in {} is missing {} of its candidates: run its search again",
                                             plan.shard, plan.shards, folder, left));
        }
        whole.verdicts.merge(state.verdicts);
    }
    refuseGaps(folderOfShard, whole.plan.shards, unfinished);
    whole.plan.shard = whole.plan.shards = 1;
    return whole;
}

void runMerge(const MergeOptions& options) {
    const SearchState whole = joinShards(expandWildcards(options.folders));
    SearchFolder folder(options.results.folder, whole.plan);
    for (const std::uint64_t seed : folder.state().unrated()) {
        folder.record(seed, whole.verdicts.at(seed));
    }
    folder.writeResults(options.results.keep, options.results.threads);
}

} // namespace

void addMergeCommand(CLI::App& app) {
    const auto options = std::make_shared<MergeOptions>();
    CLI::App& command = addCommand(app, "merge", "Join the shards of a search into what one run would have written",
                                   [options] { runMerge(*options); });
    addTexts(command, {"SHARDS", "DIR", "The folder of each shard, in any order", true}, options->folders);
    addResultOptions(command, options->results);
}

} // namespace corpuscle

#pragma once

#include "explore/score.hpp"
#include "options/world_options.hpp"

#include <filesystem>

namespace corpuscle {

inline constexpr std::uint64_t kMostCandidates = 1'000'000;

/// All that decides which worlds a search rates, and how.
struct SearchPlan {
    std::string recipe;
    std::uint64_t particles = 0;
    std::uint64_t types = 0;
    std::vector<std::string> settings;
    Goal goal = Goal::Variety;
    std::uint64_t seed = 1; ///< Of the first candidate.
    std::uint64_t candidates = 0;
    std::uint64_t shard = 1; ///< From 1.
    std::uint64_t shards = 1;

    /// The seeds of this shard. The shards take turns, so a search can be made longer later.
    std::vector<std::uint64_t> seeds() const;

    Scene sceneOf(std::uint64_t candidateSeed) const;
};

/// The first option in which two plans rate different worlds, as "--seed 1, not 2". How many, and which shard, aside.
std::optional<std::string> differenceBetween(const SearchPlan& a, const SearchPlan& b);

std::string formatPlan(const SearchPlan& plan);

/// Throws Error on a file that formatPlan did not write.
SearchPlan loadPlan(const std::filesystem::path& path);

void addGoalOption(CLI::App& command, Goal& goal);

} // namespace corpuscle

#pragma once

#include "cli/search/plan.hpp"
#include "cli/search/rows.hpp"
#include "platform/platform.hpp"

// A search's folder holds its results at the top. Below, progress/ holds its plan, a journal of the rated seeds,
// and the checksums of the results.

namespace corpuscle {

struct SearchState {
    SearchPlan plan;
    Verdicts verdicts;

    /// The seeds of the plan that have no verdict yet.
    std::vector<std::uint64_t> unrated() const;
};

/// Throws Error if the folder holds no search.
SearchState readSearch(const std::filesystem::path& folder);

/// A folder that this process alone writes a search to. Each member throws Error if it cannot write.
class SearchFolder {
public:
    /// Goes on from what an earlier run of the plan left. Refuses a folder with another search or other scenes in it,
    /// or with a table or a sheet that is not as the search wrote it.
    SearchFolder(std::filesystem::path folder, const SearchPlan& plan);

    const SearchState& state() const { return state_; }

    /// Once this returns, the verdict outlasts the process.
    void record(std::uint64_t seed, const Verdict& verdict);

    /// Writes the table, the sheet and `keep` scenes in place of any earlier ones, but leaves a scene that was
    /// changed. Every seed must have been rated.
    void writeResults(std::size_t keep, int threads) const;

private:
    std::filesystem::path folder_;
    SearchState state_;
    std::optional<FileLock> lock_;
    OpenFile journal_;
};

/// --keep, -o and --threads, which `search` and `merge` share.
struct ResultOptions {
    std::size_t keep = 0;
    std::string folder;
    int threads = 0;
};

void addResultOptions(CLI::App& command, ResultOptions& options);

} // namespace corpuscle

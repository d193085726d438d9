#include "cli/search/folder.hpp"

#include "cli/console.hpp"
#include "cli/search/own_files.hpp"
#include "cli/search/sheet.hpp"
#include "media/png.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"
#include "step/workers.hpp"
#include "text/numbers.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene_file.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <cmath>

namespace corpuscle {
namespace {

namespace fs = std::filesystem;

constexpr const char* kProgressFolder = "progress";
constexpr const char* kPlanFile = "progress/search.toml";
constexpr const char* kJournalFile = "progress/rated.csv";
constexpr const char* kChecksumFile = "progress/checksums";
constexpr const char* kTableFile = "results.csv";
constexpr const char* kSheetFile = "sheet.png";

bool isThere(const fs::path& path) {
    std::error_code error;
    return fs::exists(path, error);
}

std::vector<fs::path> scenesIn(const fs::path& folder) {
    std::vector<fs::path> scenes;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".toml") {
            scenes.push_back(entry.path());
        }
    }
    return scenes;
}

std::string sceneFileName(const SearchPlan& plan, std::uint64_t seed) {
    return fmt::format("{}-{}.toml", plan.recipe, seed);
}

/// Any scene that the search did not write would be taken for a find.
void refuseForeignScenes(const fs::path& folder, const SearchState& state) {
    for (const fs::path& scene : scenesIn(folder)) {
        const auto isOurs = [&](const auto& entry) {
            return scene.filename() == sceneFileName(state.plan, entry.first);
        };
        if (std::ranges::none_of(state.verdicts, isOurs)) {
            throw Error(fmt::format("{} is not a find of this search: move it away, or name another folder with -o",
                                    scene.string()));
        }
    }
}

std::string journalHeader() {
    return "seed," + verdictHeader() + "\n";
}

Verdicts earlierVerdicts(const fs::path& folder, const SearchPlan& plan) {
    if (!isThere(folder / kPlanFile)) {
        if (isThere(folder / kJournalFile) && readFile(folder / kJournalFile, kMaxFileBytes) != journalHeader()) {
            throw Error(fmt::format("{} belongs to no search: move it away, or name another folder with -o",
                                    (folder / kJournalFile).string()));
        }
        return {};
    }
    SearchState earlier = readSearch(folder);
    std::optional<std::string> difference = differenceBetween(earlier.plan, plan);
    if (!difference && (earlier.plan.shard != plan.shard || earlier.plan.shards != plan.shards)) {
        difference =
            fmt::format("--shard {}/{}, not {}/{}", earlier.plan.shard, earlier.plan.shards, plan.shard, plan.shards);
    }
    if (difference) {
        throw Error(fmt::format("{} holds another search, which has {}: name another folder with -o", folder.string(),
                                *difference));
    }
    return std::move(earlier.verdicts);
}

/// Best first, and ties by seed.
std::vector<std::uint64_t> rankedSeeds(const SearchState& state, std::vector<std::uint64_t> seeds) {
    std::ranges::stable_sort(seeds, std::greater{}, [&](auto seed) { return state.verdicts.at(seed).rating.score; });
    return seeds;
}

std::vector<std::uint64_t> keptSeeds(const SearchState& state, const std::vector<std::uint64_t>& ranked,
                                     std::size_t keep) {
    std::vector<Rating> ratings(ranked.size());
    std::ranges::transform(ranked, ratings.begin(), [&](auto seed) { return state.verdicts.at(seed).rating; });
    std::vector<std::size_t> chosen = chooseVaried(ratings, keep);
    std::ranges::sort(chosen);
    std::vector<std::uint64_t> seeds(chosen.size());
    std::ranges::transform(chosen, seeds.begin(), [&](std::size_t index) { return ranked[index]; });
    return seeds;
}

/// Runs the kept worlds again, which costs far less than to store every candidate's picture.
Sheet sheetOf(const SearchState& state, const std::vector<std::uint64_t>& kept, int threads) {
    const SearchPlan& plan = state.plan;
    Sheet sheet{.title = fmt::format("{}: {} of {} candidates", plan.recipe, kept.size(), plan.seeds().size()),
                .columns = std::max<std::size_t>(1, std::lround(std::sqrt(1.4 * static_cast<double>(kept.size())))),
                .tiles = std::vector<Tile>(kept.size())};
    Workers(threads).forEach(kept.size(), [&](std::size_t index) {
        const std::uint64_t seed = kept[index];
        if (const std::optional<Trial> trial = runTrial(plan.sceneOf(seed), plan.goal)) {
            const double score = state.verdicts.at(seed).rating.score;
            sheet.tiles[index] = tileOf(trial->world, trial->view, fmt::format("seed {}: {:.2f}", seed, score));
        }
    });
    return sheet;
}

std::string tableOf(const SearchState& state, const std::vector<std::uint64_t>& ranked,
                    const std::vector<std::uint64_t>& kept) {
    std::string table = "seed," + verdictHeader() + ",scene\n";
    for (const std::uint64_t seed : ranked) {
        table += fmt::format("{},{},{}\n", seed, verdictCells(state.verdicts.at(seed)),
                             std::ranges::find(kept, seed) == kept.end() ? "" : sceneFileName(state.plan, seed));
    }
    return table;
}

/// For a folder that has no checksums: claims what a search with these verdicts would have written.
void claimByContent(const fs::path& folder, const SearchState& state, OwnFiles& own) {
    const std::string table = isThere(folder / kTableFile) ? readFile(folder / kTableFile, kMaxFileBytes) : "";
    const auto lines = static_cast<std::size_t>(std::ranges::count(table, '\n'));
    std::vector<std::uint64_t> seeds;
    for (auto entry = state.verdicts.begin(); entry != state.verdicts.end() && seeds.size() + 1 < lines; ++entry) {
        seeds.push_back(entry->first);
    }
    std::vector<std::uint64_t> kept;
    for (std::size_t end = table.find(".toml\n"); end != std::string::npos; end = table.find(".toml\n", end + 1)) {
        const std::size_t start = table.rfind('-', end) + 1;
        kept.push_back(parseWhole(table.substr(start, end - start)).value_or(0));
        Scene scene = state.plan.sceneOf(kept.back());
        own.claim(sceneFileName(state.plan, kept.back()), formatScene(scene));
        scene.rules.portable = false; // As some recipes once were.
        own.claim(sceneFileName(state.plan, kept.back()), formatScene(scene));
    }
    own.claim(kTableFile, tableOf(state, rankedSeeds(state, seeds), kept));
    // Another program would have saved the same pixels as other bytes. What is no picture stays unclaimed.
    failureOf([&] { own.claim(kSheetFile, encodePng(loadPng(folder / kSheetFile))); });
}

OwnFiles ownFilesOf(const fs::path& folder, const SearchState& state) {
    refuseForeignScenes(folder, state);
    OwnFiles own(folder, folder / kChecksumFile);
    if (isThere(folder / kPlanFile) && !isThere(folder / kChecksumFile)) {
        claimByContent(folder, state, own);
    }
    own.refuseForeign(kTableFile);
    own.refuseForeign(kSheetFile);
    return own;
}

[[noreturn]] void failOnJournal(const fs::path& folder) {
    throw Error(
        fmt::format("cannot write {}: {}", (folder / kJournalFile).string(), std::generic_category().message(errno)));
}

} // namespace

std::vector<std::uint64_t> SearchState::unrated() const {
    std::vector<std::uint64_t> seeds = plan.seeds();
    std::erase_if(seeds, [this](std::uint64_t seed) { return verdicts.contains(seed); });
    return seeds;
}

SearchState readSearch(const fs::path& folder) {
    if (!isThere(folder / kPlanFile)) {
        throw Error(fmt::format("{} holds no search: there is no {}", folder.string(), (folder / kPlanFile).string()));
    }
    SearchState state{.plan = loadPlan(folder / kPlanFile)};
    if (isThere(folder / kJournalFile)) {
        state.verdicts = readJournal(readFile(folder / kJournalFile, kMaxFileBytes));
    }
    return state;
}

SearchFolder::SearchFolder(fs::path folder, const SearchPlan& plan) : folder_(std::move(folder)), state_{.plan = plan} {
    if (!isThere(folder_ / kProgressFolder)) {
        ownFilesOf(folder_, state_); // Before anything is left in a folder that is not ours.
    }
    makeFolder(folder_ / kProgressFolder);
    lock_ = FileLock::tryAcquire(folder_ / kProgressFolder / "lock");
    if (!lock_) {
        throw Error(fmt::format("another search is running in {}: give each its own folder", folder_.string()));
    }
    state_.verdicts = earlierVerdicts(folder_, plan);
    ownFilesOf(folder_, state_).save();

    std::string whole = journalHeader();
    for (const auto& [seed, verdict] : state_.verdicts) {
        whole += journalLine(seed, verdict);
    }
    writeFileAtomically(folder_ / kJournalFile, whole);
    writeFileAtomically(folder_ / kPlanFile, formatPlan(plan));
    journal_ = openFile(folder_ / kJournalFile, "ab");
    if (!journal_) {
        failOnJournal(folder_);
    }
}

void SearchFolder::record(std::uint64_t seed, const Verdict& verdict) {
    if (std::fputs(journalLine(seed, verdict).c_str(), journal_.get()) < 0 || std::fflush(journal_.get()) != 0) {
        failOnJournal(folder_);
    }
    state_.verdicts[seed] = verdict;
}

void SearchFolder::writeResults(std::size_t keep, int threads) const {
    const SearchPlan& plan = state_.plan;
    const std::vector<std::uint64_t> ranked = rankedSeeds(state_, plan.seeds());
    const std::vector<std::uint64_t> kept = keptSeeds(state_, ranked, keep);
    OwnFiles::Contents files{{kSheetFile, encodePng(paintSheet(sheetOf(state_, kept, threads)))},
                             {kTableFile, tableOf(state_, ranked, kept)}};
    for (const std::uint64_t seed : kept) {
        files[sceneFileName(plan, seed)] = formatScene(plan.sceneOf(seed));
    }

    OwnFiles own = ownFilesOf(folder_, state_);
    for (const fs::path& scene : scenesIn(folder_)) {
        if (const std::string name = scene.filename().string(); own.isForeign(name)) {
            printNote(fmt::format(
                "{} is not as the search wrote it, so it stays as it is{}", scene.string(),
                files.erase(name) > 0 ? ": to get the find of that name, move it away and run this again" : ""));
        }
    }
    own.replaceAll(files);
}

void addResultOptions(CLI::App& command, ResultOptions& options) {
    addWhole(command, {"--keep", "N", "How many worlds to keep as scenes", true}, options.keep, 0, kMostTiles);
    addText(command, {"-o,--output", "DIR", "The folder for results.csv, sheet.png and the scenes", true},
            options.folder);
    addWhole(command, {"--threads", "N", "How many worlds to run at once (default: one for each core)"},
             options.threads, 0, kMostThreads);
}

} // namespace corpuscle

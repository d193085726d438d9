#include "store/past_folder.hpp"

#include "formats/opening.hpp"
#include "history/annals.hpp"
#include "model/failure.hpp"
#include "platform/files.hpp"
#include "sharing/snapshot.hpp"
#include "store/folders.hpp"
#include "text/numbers.hpp"

#include <fmt/core.h>

#include <bit>
#include <map>
#include <set>

namespace corpuscle {
namespace {

constexpr std::string_view kPastExtension = ".past";
constexpr std::uint64_t kLeastStepsApart = 2048;

std::vector<std::filesystem::path> momentsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = filesIn(folder, kSnapshotExtension);
    std::ranges::sort(files);
    return files;
}

/// The first in each stretch, and in each so many steps. That spacing is a power of two, so the choice seldom changes.
std::vector<const PastMoment*> thinned(std::span<const PastMoment> moments, std::uint64_t steps, std::size_t most) {
    const std::uint64_t spacing =
        std::bit_ceil(std::max(kLeastStepsApart, steps / std::max<std::size_t>(most * 3 / 4, 1)));
    std::vector<const PastMoment*> chosen;
    for (const PastMoment& moment : moments) {
        if (chosen.empty() || moment.step / spacing != chosen.back()->step / spacing ||
            moment.lastStep != chosen.back()->lastStep) {
            chosen.push_back(&moment);
        }
    }
    chosen.erase(chosen.begin(), chosen.end() - static_cast<std::ptrdiff_t>(std::min(chosen.size(), most)));
    return chosen;
}

} // namespace

std::filesystem::path pastFolderOf(std::filesystem::path autosave) {
    return autosave.replace_extension(kPastExtension);
}

void keepPast(const std::filesystem::path& autosave, const World& present, std::span<const PastMoment> moments,
              const PastBudget& budget) {
    const std::size_t types = present.rules.types.size();
    const std::size_t bytes =
        8000 + 33 * present.particles.size() + 8 * (types * (types + 1) + 30) * present.ecosystem.living.size();
    const auto chosen =
        thinned(moments, moments.empty() ? 0 : present.step - moments.front().step, budget.bytesEach / bytes);
    const std::filesystem::path folder = pastFolderOf(autosave);
    std::map<std::filesystem::path, const PastMoment*> wanted;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const PastMoment& moment = *chosen[index];
        const bool stops =
            moment.endsInEdit && (index + 1 == chosen.size() || chosen[index + 1]->lastStep != moment.lastStep);
        wanted[folder / fmt::format("{:020}-{:x}-{}{}", moment.step, moment.course,
                                    stops ? std::to_string(moment.lastStep) : "on", kSnapshotExtension)] = &moment;
    }
    for (const std::filesystem::path& file : momentsIn(folder)) {
        if (wanted.erase(file) == 0) {
            removeFile(file);
        }
    }
    for (const auto& [file, moment] : wanted) {
        if (std::optional<World> world = moment->world()) {
            world->history = {world->history.notes, world->history.families}; // The autosave has the rest.
            makeFolder(folder);
            saveSnapshot(file, {}, {}, *world);
        }
    }
}

EarlierWorlds loadPast(const std::filesystem::path& autosave, const World& present) {
    EarlierWorlds past;
    for (const std::filesystem::path& file : momentsIn(pastFolderOf(autosave))) {
        const std::string name = file.stem().string();
        World world;
        const bool isRead = !failureOf([&] { world = openDocument(file).world; });
        if (isRead && world.seed == present.seed && world.step < present.step &&
            (past.empty() || past.back().first.step < world.step)) {
            recallPast(world, present.history);
            past.emplace_back(std::move(world), parseWhole(name.substr(name.rfind('-') + 1)));
        } else if (!past.empty() && !past.back().second && !name.ends_with("on")) {
            past.back().second = past.back().first.step; // An edit may follow anywhere.
        }
    }
    return past;
}

void trimPasts(const std::filesystem::path& folder, std::span<const std::filesystem::path> autosaves,
               const PastBudget& budget) {
    std::set<std::filesystem::path> kept;
    std::uintmax_t bytes = 0;
    std::error_code error;
    for (std::size_t index = 0; index < autosaves.size() && bytes <= budget.bytesInAll; ++index) {
        for (const std::filesystem::path& file : momentsIn(pastFolderOf(autosaves[index]))) {
            const std::uintmax_t size = file_size(file, error);
            bytes += error ? 0 : size;
        }
        if (bytes <= budget.bytesInAll || index == 0) {
            kept.insert(pastFolderOf(autosaves[index]));
        }
    }
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (std::error_code ignored; entry->path().extension() == kPastExtension &&
                                     entry->path().stem().string().starts_with("window-") &&
                                     !kept.contains(entry->path())) {
            std::filesystem::remove_all(entry->path(), ignored);
        }
    }
}

} // namespace corpuscle

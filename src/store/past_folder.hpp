#pragma once

#include "history/annals.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <span>

// Beside an autosave of a living world is a folder with earlier moments of it, from which its events can be replayed.
// Each is a snapshot, named after its step, its course and the step of the next edit.

namespace corpuscle {

struct PastBudget {
    std::uintmax_t bytesEach = 100'000'000;
    std::uintmax_t bytesInAll = 500'000'000;
};

/// A moment that could be kept.
struct PastMoment {
    std::uint64_t step;
    std::uint64_t lastStep; ///< To which it can be replayed.
    bool endsInEdit;
    std::uint64_t course; ///< Tells it from a moment of the same step that was undone, or was of another world.
    std::function<std::optional<World>()> world; ///< Empty if it is gone by now.
};

std::filesystem::path pastFolderOf(std::filesystem::path autosave);

/// Keeps as many of the moments as the budget allows, evenly spread, and writes only those that are new. They are in
/// order, and lead to `present`. Throws Error.
void keepPast(const std::filesystem::path& autosave, const World& present, std::span<const PastMoment> moments,
              const PastBudget& budget = {});

/// Those that are damaged or of another world are passed over.
EarlierWorlds loadPast(const std::filesystem::path& autosave, const World& present);

/// Removes the folders that have no autosave, and past the budget those of the oldest. The autosaves are newest first.
void trimPasts(const std::filesystem::path& folder, std::span<const std::filesystem::path> autosaves,
               const PastBudget& budget = {});

} // namespace corpuscle

#pragma once

#include "formats/opening.hpp"
#include "options/arguments.hpp"

#include <optional>
#include <string>
#include <vector>

namespace corpuscle {

inline constexpr std::uint64_t kMostThreads = 1024;

/// The WORLD arguments, which the window and the command line share.
struct WorldOptions {
    std::string file; ///< Or the id of a gallery scene.
    std::string recipe;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> particles;
    std::optional<std::uint64_t> types;
    std::optional<std::uint64_t> dimensions;
    std::string from;
    std::vector<std::string> settings;
    int threads = 0; ///< 0: every core.

    bool namesWorld() const { return !file.empty() || !recipe.empty(); }

    /// Whether any of them says what to open.
    bool isGiven() const {
        return namesWorld() || seed || particles || types || dimensions || !from.empty() || !settings.empty();
    }
};

/// `options` must outlive the parse.
void addWorldOptions(CLI::App& app, WorldOptions& options);

/// Only --particles, --types, --dimensions and --set.
void addRecipeOptions(CLI::App& app, WorldOptions& options);

/// What the recipe makes, with the settings applied. Throws Error on bad input.
Scene recipeScene(const WorldOptions& options);

/// Opens what the options name, or the first scene of the gallery if they say nothing. Throws Error on bad input, and
/// UsageError.
WorldFile openWorld(const WorldOptions& options);

} // namespace corpuscle

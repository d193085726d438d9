#include "options/world_options.hpp"

#include "formats/import/orbit_fit.hpp"
#include "formats/import/particle_table.hpp"
#include "formats/import/table_warnings.hpp"
#include "model/bodies.hpp"
#include "model/validation.hpp"
#include "platform/files.hpp"
#include "recipes/depth.hpp"
#include "sharing/gallery.hpp"
#include "step/spawn.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

constexpr std::uint64_t kDefaultSeed = 1;

WorldFile openNamedWorld(const WorldOptions& options) {
    if (!options.recipe.empty() || options.particles || options.types) {
        throw UsageError(
            fmt::format("--recipe, --particles and --types make a new world, so they do not go with {}", options.file));
    }
    std::vector<std::string> settings = options.settings;
    if (options.seed) {
        settings.insert(settings.begin(), fmt::format("seed={}", *options.seed));
    }
    WorldFile document = openNamed(options.file, settings);
    if (!options.dimensions || options.dimensions == axesOf(document.world.rules)) {
        return document;
    }
    if (!isAsSpawned(document.world, document.origin.seed) || document.moment != 0 || document.edits) {
        throw UsageError(
            fmt::format("--dimensions would replace the particles of {}: use --set world.depth=NUMBER", options.file));
    }
    Scene scene = document.scene();
    setInSpace(scene, options.dimensions == 3U);
    validate(scene);
    return worldFileOf(scene, std::move(document.notes));
}

} // namespace

void addRecipeOptions(CLI::App& app, WorldOptions& options) {
    // The recipe refuses counts past its limits, as it does in a file.
    addWhole(app, {"--particles", "N", "The recipe's number of particles"}, options.particles, 0, kMaxSeed);
    addWhole(app, {"--types", "N", "The recipe's number of types"}, options.types, 0, kMaxSeed);
    addWhole(app, {"--dimensions", "N", "2 for a plane (the default), or 3 for space"}, options.dimensions, 2, 3);
    addTexts(app, {"--set", "KEY=VALUE", "Change a key of the scene, as in world.drag=0.1 or types.amber.mass=2"},
             options.settings);
}

void addWorldOptions(CLI::App& app, WorldOptions& options) {
    addText(app,
            {"WORLD", "FILE", "A scene, snapshot, picture, imported file, share line, or the id of a gallery scene"},
            options.file);
    addText(app, {"--recipe", "NAME", "Make a random world: " + listChoices(parameterOf<&Recipe::kind>().choices)},
            options.recipe);
    addWhole(app, {"--seed", "N", "The recipe's seed (default 1), or another seed for a file's particles"},
             options.seed, 0, kMaxSeed);
    addRecipeOptions(app, options);
    addText(app,
            {"--from", "FILE.csv", "Replace the particles with those of a table, to which --recipe orbits is fitted"},
            options.from);
    addWhole(app, {"--threads", "N", "How many threads to use (default: every core)"}, options.threads, 0,
             kMostThreads);
}

Scene recipeScene(const WorldOptions& options) {
    const std::string_view name = options.recipe.empty() ? choiceName<&Recipe::kind>(Recipe{}.kind) : options.recipe;
    std::vector<std::string> settings = options.settings;
    if (options.dimensions) {
        settings.push_back(fmt::format("recipe.dimensions={}", *options.dimensions));
    }
    return sceneOfRecipe(name, options.seed.value_or(kDefaultSeed), settings, options.particles, options.types);
}

WorldFile openWorld(const WorldOptions& options) {
    if (!options.isGiven()) {
        return worldFileOf(findGalleryScene(kFirstScene).value_or(Scene{}));
    }
    const std::string text = options.from.empty() ? "" : decodeText(readFile(options.from, kMaxFileBytes));
    const bool asksForOrbits = options.recipe == choiceName<&Recipe::kind>(RecipeKind::Orbits);
    const bool asksForNoWorld = options.recipe.empty() && !options.particles && !options.types;
    if (!options.from.empty() && options.file.empty() && (asksForOrbits || asksForNoWorld)) {
        if (ParticleTable table = readParticleTable(text, options.from); asksForOrbits || table.isOfPlanets()) {
            return openAsOrbits(std::move(table), options.settings);
        }
    }
    WorldFile document = options.file.empty() ? worldFileOf(recipeScene(options)) : openNamedWorld(options);
    if (!options.from.empty()) {
        ParticleTable table = readParticleTable(text, options.from, document.world.rules.types);
        const bool areBodies = table.hasForeignMasses();
        std::ranges::move(placeParticles(std::move(table), document.world), std::back_inserter(document.notes));
        fitColumns(document.world.rules, document.world.particles);
        warnOfSettings(document.world, areBodies, document.notes);
    }
    validate(document.world);
    return document;
}

} // namespace corpuscle

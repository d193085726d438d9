#include "formats/import/import.hpp"

#include "model/validation.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

/// The place of each value. The first three are the background's colour, and each `Least` is followed by its most.
enum Setting : std::uint8_t {
    kStepsPerTime = 3,
    kDecayIsOn = 4,
    kTableSeed = 5,
    kParticleCount = 6,
    kTypeCount = 7,
    kHalfWidth = 8,
    kDrag = 9,
    kDensity = 10,
    kLeastMass = 11,
    kLeastProducts = 13,
    kLeastLifetime = 15,
    kIsAsymmetric = 17,
    kLeastEqDist = 18,
    kLeastExponent = 19,
    kLargestStrength = 21
};

Recipe readStructuresRecipe(Spreadsheet& sheet, const SheetRow& cells) {
    Recipe recipe = usualRecipe(RecipeKind::Classic);
    const auto usualCount = static_cast<double>(recipe.particles);
    const auto readRange = [&](Setting least, const std::string& what, Range limits, double& min, double& max) {
        min = sheet.real(cells[least], "the least " + what, limits);
        max = sheet.real(cells[least + 1], "the most " + what, {min, limits.max});
    };
    recipe.particles = sheet.whole(cells[kParticleCount], "the number of particles", {1, kMaxParticles});
    recipe.types = sheet.whole(cells[kTypeCount], "the number of types", {1, kMaxTypes});
    readRange(kLeastMass, "mass", kPositive, recipe.massMin, recipe.massMax);
    readRange(kLeastLifetime, "lifetime", kPositive, recipe.lifetimeMin, recipe.lifetimeMax);
    readRange(kLeastExponent, "exponent", kAnyNumber, recipe.exponentMin, recipe.exponentMax);
    recipe.productsMin = sheet.whole(cells[kLeastProducts], "the least number of products", {0, kMaxProducts});
    recipe.productsMax = sheet.whole(cells[kLeastProducts + 1], "the most number of products",
                                     {static_cast<double>(recipe.productsMin), kMaxProducts});
    recipe.eqDistMin = sheet.real(cells[kLeastEqDist], "the least eq_dist", kPositive);
    recipe.eqDistMax = std::max(60.0, recipe.eqDistMin);
    // The recipe weakens a larger crowd, and Particle-Structures does not.
    recipe.strengthMax = sheet.real(cells[kLargestStrength], "the largest strength", kNotNegative) *
                         std::max(1.0, static_cast<double>(recipe.particles) / usualCount);
    return recipe;
}

} // namespace

Import readStructuresSettings(Spreadsheet& sheet) {
    const SheetRow cells = sheet.list();
    const auto isZero = [&](const SheetCell& cell) { return sheet.real(cell, "the setting") == 0.0; };
    std::ranges::for_each(cells, isZero); // Even what is not used must be a number.
    if (std::all_of(cells.begin() + kTableSeed, cells.end(), isZero)) {
        cells[kTableSeed].place.refuse("these Particle-Structures settings are 0 from the seed on, so they hold no "
                                       "world: generate one in that program, and save again");
    }
    const Recipe recipe = readStructuresRecipe(sheet, cells);
    const double seed = sheet.real(cells[kTableSeed], "the seed", {-0x1p53, 0x1p53});
    Import import;
    try {
        import.scene = makeScene(recipe, static_cast<std::uint64_t>(std::abs(seed)));
    } catch (const Error& error) {
        cells.front().place.refuse(fmt::format("these ranges give no usable world: {}", error.what()));
    }
    import.scene.name = "Particle-Structures settings";
    Rules& rules = import.scene.rules;
    const double stepsPerTime = sheet.real(cells[kStepsPerTime], "the number of steps in a unit of time", {1e-6, 1e6});
    rules.dt = 1.0 / stepsPerTime;
    import.scene.view.stepsPerSecond = 60.0 * stepsPerTime;
    rules.decay = sheet.whole(cells[kDecayIsOn], "the switch for decay", kUnitInterval) == 1;
    rules.asymmetry = static_cast<double>(sheet.whole(cells[kIsAsymmetric], "the switch for asymmetry", kUnitInterval));
    rules.width = rules.height = 2.0 * sheet.real(cells[kHalfWidth], "half the world's width", kPositive);
    rules.drag = sheet.real(cells[kDrag], "the drag", kNotNegative);
    rules.density = sheet.real(cells[kDensity], "the density", kPositive);
    import.notes = {
        "Particle-Structures saves only its ranges, so the classic recipe drew a table from them: it is not the same "
        "table as in that program",
        fmt::format("the largest eq_dist is not saved and is assumed to be {}; the background colour is not used",
                    recipe.eqDistMax)};
    sheet.addNotes(import.notes);
    return import;
}

} // namespace corpuscle

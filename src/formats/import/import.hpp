#pragma once

#include "formats/import/spreadsheet.hpp"

#include <corpuscle/scene.hpp>

#include <string>
#include <string_view>
#include <vector>

// What the readers of other programs' files share.

namespace corpuscle {

/// The seed of whatever an import has to draw at random.
inline constexpr std::uint64_t kImportSeed = 1;

struct Import {
    Scene scene;
    std::vector<std::string> notes; ///< One line for each thing that was assumed or did not carry over.
};

/// A scene that takes 60 steps a second, with types of unit mass and no particles.
Scene plainScene(std::string name, Law law, std::size_t types);

/// Sets the drag that leaves the share `kept` of a unit mass's velocity in each dt.
void setKeptVelocity(Rules& rules, double kept);

/// Sets drag and gain so that a step gives a unit mass `v = kept v + kick F`, with F the law's force at a gain of 1.
void matchVelocityRule(Rules& rules, double kept, double kick);

/// Fills a matrix with uniformly random entries of two decimals. Each `draw` gives other numbers.
void drawMatrix(Matrix& matrix, double least, double most, std::uint64_t draw);

inline constexpr std::size_t kHunarModelNumbers = 37;

/// A model of hunar4321/particle-life. The sheet is a list of kHunarModelNumbers cells.
Import readHunarModel(Spreadsheet& sheet);

inline constexpr std::size_t kStructuresSettingsNumbers = 22;

/// The settings of Particle-Structures. The sheet is a list of kStructuresSettingsNumbers cells.
Import readStructuresSettings(Spreadsheet& sheet);

/// A JSON preset of Sandbox Science's Particle Life. Throws Error with `source`, the line, the column and the value.
Import readSciencePreset(std::string_view text, std::string_view source);

} // namespace corpuscle

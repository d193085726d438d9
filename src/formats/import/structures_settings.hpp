#pragma once

#include "formats/import/import.hpp"
#include "formats/import/spreadsheet.hpp"

namespace corpuscle {

inline constexpr std::size_t kStructuresSettingsNumbers = 22;

/// The settings of Particle-Structures. The sheet is a list of kStructuresSettingsNumbers cells.
Import readStructuresSettings(Spreadsheet& sheet);

} // namespace corpuscle

#pragma once

#include "io/import/import.hpp"
#include "io/import/spreadsheet.hpp"

namespace corpuscle {

inline constexpr std::size_t kStructuresSettingsNumbers = 22;

/// The settings of Particle-Structures. The sheet is a list of kStructuresSettingsNumbers cells.
Import readStructuresSettings(Spreadsheet& sheet);

} // namespace corpuscle

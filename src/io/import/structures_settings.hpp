#pragma once

#include "io/import/import.hpp"
#include "io/import/sheet.hpp"

namespace corpuscle {

inline constexpr std::size_t kStructuresSettingsNumbers = 22;

/// The settings of Particle-Structures. The sheet is a list of kStructuresSettingsNumbers cells.
Import readStructuresSettings(Sheet& sheet);

} // namespace corpuscle

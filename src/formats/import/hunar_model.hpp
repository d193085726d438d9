#pragma once

#include "formats/import/import.hpp"
#include "formats/import/spreadsheet.hpp"

namespace corpuscle {

inline constexpr std::size_t kHunarModelNumbers = 37;

/// A model of hunar4321/particle-life. The sheet is a list of kHunarModelNumbers cells.
Import readHunarModel(Spreadsheet& sheet);

} // namespace corpuscle

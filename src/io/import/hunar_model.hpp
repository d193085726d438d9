#pragma once

#include "io/import/import.hpp"
#include "io/import/sheet.hpp"

namespace corpuscle {

inline constexpr std::size_t kHunarModelNumbers = 37;

/// A model of hunar4321/particle-life. The sheet is a list of kHunarModelNumbers cells.
Import readHunarModel(Sheet& sheet);

} // namespace corpuscle

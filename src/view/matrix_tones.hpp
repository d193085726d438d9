#pragma once

#include "model/parameters.hpp"

// How a cell of the matrix is painted. A tone runs from -1 for the hardest push to 1 for the hardest pull.

namespace corpuscle {

/// On a dark ground. Blue and orange stay apart in every common kind of colour blindness.
inline constexpr std::uint32_t kPullColor = 0x4aa3ff;
inline constexpr std::uint32_t kPushColor = 0xff9a3d;

/// For a grid that shows one matrix.
double toneOf(const MatrixParameter& parameter, double value);

/// For a grid that shows all of a law's matrices at once, row by row. Empty without a pair law.
std::vector<double> tonesOf(const Rules& rules);

} // namespace corpuscle

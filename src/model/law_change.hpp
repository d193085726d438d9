#pragma once

#include <corpuscle/rules.hpp>

namespace corpuscle {

/// The lattice law's range, in eqDists, wherever it needs one.
inline constexpr double kUsualReach = 5.0;

/// Switches the law, and sets what the new one needs so that the forces stay of about the same size.
void changeLaw(Rules& rules, Law law);

} // namespace corpuscle

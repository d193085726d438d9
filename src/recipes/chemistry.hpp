#pragma once

#include "model/random.hpp"

#include <corpuscle/rules.hpp>

namespace corpuscle {

/// Any one reaction that keeps the count, with a distance and a pace that suit the world.
Reaction drawReaction(const Rules& rules, Random& random);

/// Replaces the reactions by two cycles through all types. The quick one has conditions, and the slow one has none, so
/// no type dies out for good.
void drawCycles(Rules& rules, Random& random);

} // namespace corpuscle

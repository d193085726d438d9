#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Gives `rules` the recipe's number of types, with masses, decays and every law's matrices drawn from its ranges.
/// The draws for a type or a pair do not depend on how many types there are.
void drawTable(Rules& rules, const Recipe& recipe, std::uint64_t seed);

} // namespace corpuscle

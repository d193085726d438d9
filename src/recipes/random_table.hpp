#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Gives `rules` the recipe's number of types, with masses, decays and every law's matrices drawn from its ranges.
/// The draws for a type or a pair do not depend on how many types there are.
void drawTable(Rules& rules, const Recipe& recipe, std::uint64_t seed);

/// Shapes a random table for the life cycle. One type becomes a nucleus that holds the others in layers, so that all
/// that a creature eats stays with it. Little asymmetry is left, so swimming is for evolution to find.
void drawBodyPlan(Rules& rules, const Recipe& recipe, std::uint64_t seed);

} // namespace corpuscle

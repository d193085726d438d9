#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Shapes a random table for the life cycle. One type becomes a nucleus that holds the others in layers, so that all
/// that a creature eats stays with it. Little asymmetry is left, so swimming is for evolution to find.
void drawBodyPlan(Rules& rules, const Recipe& recipe, std::uint64_t seed);

} // namespace corpuscle

#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// Applies the world's boundary to the particles from `begin` to `end`, which need not be the world's own.
/// A position that is not finite stays so, for the step to notice.
void applyBoundary(const World& world, Particles& particles, std::size_t begin, std::size_t end);

} // namespace corpuscle

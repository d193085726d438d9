#pragma once

#include <cmath>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// Applies the world's boundary to the particles from `begin` to `end`, which need not be the world's own.
/// A position that is not finite stays so, for the step to notice.
void applyBoundary(const World& world, Particles& particles, std::size_t begin, std::size_t end);

/// Rounds a value from [-room, room] to single precision without leaving that range.
inline float roundInward(double value, double room) {
    const auto rounded = static_cast<float>(value);
    return std::abs(rounded) > room ? std::nextafter(rounded, 0.0F) : rounded;
}

} // namespace corpuscle

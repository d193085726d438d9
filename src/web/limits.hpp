#pragma once

#include <cstddef>

namespace corpuscle {

/// The page steps on one thread, often a phone's. A larger world would show about a step a second there.
inline constexpr std::size_t kMaxPageParticles = 100'000;

/// What a world that is too large is thinned to, if the user wants.
inline constexpr std::size_t kThinnedParticles = 10'000;

} // namespace corpuscle

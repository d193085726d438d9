#pragma once

#include <cstdint>
#include <random>

namespace corpuscle {

/// Short enough to read out and type in.
inline std::uint64_t freshSeed() {
    return std::random_device()() % 1'000'000;
}

} // namespace corpuscle

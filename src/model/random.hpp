#pragma once

#include "model/portable_math.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace corpuscle {

/// What a random number is for. The values are part of every saved world's future: only append.
enum class Purpose : std::uint8_t {
    Spawn,
    ClusterCentre,
    DecayChance,
    DecayRing,
    Drift,
    RecipeType,
    RecipePair,
    User,
    Mutation,
    Diet,
    Dust,
    Heat,
    RecipeReaction,
    Upkeep,
    Bite,
    Founding,
    RecipeCharacter,
    Crowding,
    Name,
    Spring,
    RecipeLand,
    Lift,
};

/// Random numbers that depend only on (seed, step, id, purpose), so that there is no state to save and threads cannot
/// change an outcome. The distributions are our own, because the standard library's differ between compilers.
class Random {
public:
    Random(std::uint64_t seed, std::uint64_t step, std::uint64_t id, Purpose purpose)
        : state_(mix(streamOf(seed, step, purpose) + id)) {}

    /// What all ids have in common. The graphics card goes on from there.
    static constexpr std::uint64_t streamOf(std::uint64_t seed, std::uint64_t step, Purpose purpose) {
        return mix(mix(mix(seed + kIncrement) + static_cast<std::uint64_t>(purpose)) + step);
    }

    std::uint64_t bits() { return mix(state_ += kIncrement); }

    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double uniform(double min, double max) { return min + (max - min) * uniform(); }
    double angle() { return uniform(0.0, 2.0 * std::numbers::pi); }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }

    /// Mean 0 and deviation 1, by the Box-Muller transform.
    double normal() {
        const double length = normalLength();
        return length * portable::cos(angle());
    }
    /// The length of a vector of two of those.
    double normalLength() { return std::sqrt(-2.0 * portable::log(1.0 - uniform())); }

private:
    // The constants of SplitMix64 (Steele, Lea and Flood, 2014).
    static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
        value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
        return value ^ (value >> 31U);
    }

    std::uint64_t state_;
};

} // namespace corpuscle

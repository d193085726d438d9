#pragma once

#include <corpuscle/rules.hpp>

#include <cstdint>
#include <vector>

// The state of the life cycle, which docs/life-cycle.md describes.

namespace corpuscle {

/// Names a creature for its whole life. Ids count from 1, and 0 is no creature.
using CreatureId = std::uint64_t;

/// What a particle belongs to: a position in Ecosystem::living, which a step may change, or one of the two below.
using Membership = std::uint32_t;
inline constexpr Membership kFree = UINT32_MAX;
inline constexpr Membership kDust = UINT32_MAX - 1;

/// How a creature differs from the world's rules. A type that it has no entry for counts as 0.
struct Genome {
    Matrix offsets;           ///< Added to Rules::attraction.
    std::vector<double> diet; ///< What it eats takes a type with a chance in proportion to exp of that type's entry.

    bool operator==(const Genome&) const = default;
};

/// A living creature, less its body.
struct Individual {
    CreatureId id = 0;
    CreatureId parent = 0;        ///< 0 for a founder.
    CreatureId founder = 0;       ///< Its ancestor of generation 0.
    CreatureId family = 0;        ///< Its latest ancestor that was a founder or was born with a leap, or itself.
    std::uint64_t generation = 0; ///< The divisions since its founder.
    std::uint64_t born = 0;       ///< A step.
    Genome genome;

    bool operator==(const Individual&) const = default;
};

struct Ecosystem {
    std::vector<Individual> living; ///< In order of id. The dead are not kept.
    CreatureId nextId = 1;
    std::uint64_t foundingStep = 0; ///< When the free particles are next taken up. 0: none are waiting.

    bool operator==(const Ecosystem&) const = default;
};

} // namespace corpuscle

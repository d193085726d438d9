#pragma once

#include <corpuscle/rules.hpp>

#include <cstdint>
#include <vector>

// The state of the life cycle, which docs/life-cycle.md and docs/food-web.md describe.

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

    // These act only in a food web.
    double size = 0.0;   ///< The logarithm of what multiplies LifeCycle::divideAt.
    double hunts = 0.0;  ///< 1 if it eats creatures, and 0 if it eats dust.
    double food = 0.0;   ///< From -1 to 1: how it steers toward its food,
    double fear = 0.0;   ///< away from its hunters,
    double kin = 0.0;    ///< and toward its family.
    double length = 0.0; ///< From 0, which is round, to 1, which is LifeCycle::stretch.
    double armour = 0.0; ///< From 0 to 1. It wards off bites, and costs upkeep.

    bool operator==(const Genome&) const = default;
};

/// What a creature in a food web is in the middle of.
struct Situation {
    double heading = 0.0; ///< Of its body, in radians anticlockwise from +x.
    double turn = 0.0;    ///< In radians a step, until the next round.
    double pitch = 0.0;   ///< In space, the same two for how it points toward +z. It never rolls.
    double climb = 0.0;
    CreatureId bittenBy = 0;    ///< The last hunter that bit it,
    std::uint64_t bittenAt = 0; ///< and the step.

    bool operator==(const Situation&) const = default;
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
    Situation situation;

    bool operator==(const Individual&) const = default;
};

// NOLINTNEXTLINE(performance-enum-size): records are saved as words of 8 bytes.
enum class Fate : std::uint64_t { Lives, Divided, Eaten, Starved, Crowded, Killed };

/// How and where a creature's life ended.
struct Ending {
    CreatureId id = 0;
    CreatureId family = 0;
    std::uint64_t step = 0;
    Fate fate = Fate::Lives;
    CreatureId eater = 0;
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;
    double heading = 0.0;
    double halfLength = 0.0; ///< Of its body, along its heading and across it.
    double halfWidth = 0.0;

    bool operator==(const Ending&) const = default;
};

struct Ecosystem {
    std::vector<Individual> living; ///< In order of id.
    CreatureId nextId = 1;
    std::uint64_t foundingStep = 0; ///< When the free particles are next taken up. 0: none are waiting.
    std::vector<Ending> ended;      ///< Those of the last few rounds, oldest first.

    bool operator==(const Ecosystem&) const = default;
};

} // namespace corpuscle

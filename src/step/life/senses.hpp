#pragma once

#include "analysis/creatures.hpp"

#include <optional>
#include <span>

namespace corpuscle {

/// What a creature senses, and where that makes it want to go. A wish of length 1 or more makes it turn all it can.
struct Outlook {
    double sight = 0.0; ///< In the world's lengths.
    Vec3 forFood;       ///< These four are the parts of its wish.
    Vec3 fromHunters;
    Vec3 forKin;
    Vec3 fromWalls;
    std::optional<Membership> prey; ///< The nearest of each in sight.
    std::optional<Membership> hunter;

    Vec3 wish() const { return forFood + fromHunters + forKin + fromWalls; }
};

/// For each of the living creatures, whose bodies these are.
std::vector<Outlook> outlooksOf(const World& world, std::span<const CreatureBody> bodies);

/// Sets how each creature turns until the next round.
void steer(World& world, std::span<const CreatureBody> bodies);

} // namespace corpuscle

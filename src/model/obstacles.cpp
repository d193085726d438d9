#include "model/obstacles.hpp"

#include "model/type_table.hpp"

namespace corpuscle {

std::optional<Obstacle> obstacleToLife(const Rules& rules) {
    if (rules.law != Law::Lattice && rules.law != Law::Tent) {
        return Obstacle{rules.law == Law::None ? "gravity alone has no table for creatures to inherit"
                                               : "this law has no core distance to give creatures a size",
                        "interaction.law to lattice or tent"};
    }
    if (hasUnlimitedPairLaw(rules)) {
        return Obstacle{"with unlimited reach, every creature would push on every other",
                        "interaction.reach above 0, such as 5"};
    }
    if (rules.boundary == Boundary::Open || rules.boundary == Boundary::Respawn) {
        return Obstacle{"dust would drift out of a world that neither wraps nor has walls",
                        "world.boundary to wrap or bounce"};
    }
    if (rules.collisions == Collisions::Merge) {
        return Obstacle{"the particles of a creature would merge into one", "gravity.collisions to pass or bounce"};
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacleToPrecision(const Rules& rules) {
    if (rules.law != Law::None) {
        return Obstacle{"the precise solver serves gravity alone", "interaction.law to none"};
    }
    if (rules.boundary != Boundary::Open) {
        return Obstacle{"the precise solver serves only open space", "world.boundary to open"};
    }
    if (rules.drag > 0.0) {
        return Obstacle{"the precise solver knows no drag", "world.drag to 0"};
    }
    if (rules.maxSpeed > 0.0) {
        return Obstacle{"the precise solver knows no speed limit", "world.max_speed to 0"};
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacleToCollisions(const Rules& rules) {
    if (rules.law == Law::Flat) {
        return Obstacle{"the flat law moves particles in jumps, with no path on which to meet",
                        "interaction.law to another"};
    }
    return std::nullopt;
}

} // namespace corpuscle

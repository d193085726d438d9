#pragma once

#include "model/geometry.hpp"

#include <corpuscle/ecosystem.hpp>

// What a creature's genes make of its body in a food web. Without one, all creatures are alike in this.

namespace corpuscle {

/// Turning it on sets the usual sight and bite, and turns on the life cycle.
void setFoodWeb(Rules& rules, bool isOn);

inline bool hasFoodWeb(const Rules& rules) {
    return rules.lifeCycle.enabled && (rules.lifeCycle.sight > 0.0 || rules.lifeCycle.bite > 0.0);
}

inline bool isHunter(const Rules& rules, const Genome& genome) {
    return rules.lifeCycle.bite > 0.0 && genome.hunts > 0.0;
}

/// The particles at which a young creature divides.
double fullSize(const Rules& rules, const Genome& genome);

/// A body obeys the table in lengths of its own, which are the world's scaled, and stretched along its heading. So a
/// large creature is a larger body and no denser, and a long one holds together as a round one does.
struct Physique {
    Vec2 axis{1.0, 0.0};
    double along = 1.0; ///< The world's lengths for each of its own, along the axis and across it.
    double across = 1.0;
    double scale = 1.0; ///< The same for a round one of its full size.

    Vec2 toOwn(Vec2 way) const { return {dot(axis, way) / along, cross(axis, way) / across}; }
    Vec2 toWorld(Vec2 own) const { return axis * (own.x * along) + Vec2{-axis.y, axis.x} * (own.y * across); }

    /// What the stretch does to an RMS radius.
    double meanScale() const { return std::sqrt((along * along + across * across) / 2.0); }

    /// Multiplies its speed limit.
    double swiftness() const { return scale * std::sqrt(std::sqrt(along / across)); }
};

Physique physiqueOf(const Rules& rules, const Individual& one, std::size_t particles);

/// A speed of one core a round, which is about that of a fast swimmer.
double corePerRound(const Rules& rules);

} // namespace corpuscle

#pragma once

#include "model/space.hpp"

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

/// In radians. Straight up, a body would have no left or right.
inline constexpr double kSteepestPitch = 1.3;

/// A body obeys the table in lengths of its own, which are the world's scaled, and stretched along its heading. So a
/// large creature is a larger body and no denser, and a long one holds together as a round one does.
struct Physique {
    Vec2 axis{1.0, 0.0};
    double along = 1.0; ///< The world's lengths for each of its own, along the axis and across it.
    double across = 1.0;
    double scale = 1.0;   ///< The same for a round one of its full size.
    Vec2 tilt{1.0, 0.0};  ///< The cosine and sine of its pitch.
    bool isSolid = false; ///< It lives in space.

    /// The parts of a way that lead ahead of it, to its left and above it.
    Vec3 toBody(Vec3 way) const {
        const double level = dot(axis, way.flat());
        return {level * tilt.x + way.z * tilt.y, cross(axis, way.flat()), way.z * tilt.x - level * tilt.y};
    }

    Vec3 fromBody(Vec3 way) const {
        const Vec2 upright = turned(Vec2{way.x, way.z}, tilt);
        return lifted(axis * upright.x + Vec2{-axis.y, axis.x} * way.y, upright.y);
    }

    Vec3 toOwn(Vec3 way) const {
        const Vec3 parts = toBody(way);
        return {parts.x / along, parts.y / across, parts.z / across};
    }

    Vec3 toWorld(Vec3 own) const { return fromBody({own.x * along, own.y * across, own.z * across}); }

    /// Its full size, as a multiple of the usual.
    double bulk() const { return scale * scale * (isSolid ? scale : 1.0); }

    /// What the stretch does to an RMS radius.
    double meanScale() const {
        return std::sqrt(isSolid ? (along * along + 2.0 * across * across) / 3.0
                                 : (along * along + across * across) / 2.0);
    }

    /// Multiplies its speed limit.
    double swiftness() const { return scale * std::sqrt(std::sqrt(along / across)); }
};

Physique physiqueOf(const Rules& rules, const Individual& one, std::size_t particles);

/// A speed of one core a round, which is about that of a fast swimmer.
double corePerRound(const Rules& rules);

} // namespace corpuscle

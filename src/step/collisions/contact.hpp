#pragma once

#include "model/bodies.hpp"

#include <optional>

// What happens between two discs. `way` always leads from the first to the second.

namespace corpuscle {

/// When two discs that move in straight lines will touch. `reach` is the sum of their radii, and `velocity` is that of
/// the second as the first sees it. Discs that overlap touch at once, unless they are to bounce and already part.
inline std::optional<double> timeToTouch(Collisions kind, Vec3 way, Vec3 velocity, double reach) {
    const double closing = -dot(way, velocity);
    const double excess = dot(way, way) - reach * reach;
    if (reach == 0.0 || (closing <= 0.0 && (excess > 0.0 || kind == Collisions::Bounce))) {
        return std::nullopt;
    }
    if (excess <= 0.0) {
        return 0.0;
    }
    const Vec3 aside = cross(way, velocity);
    const double discriminant = dot(velocity, velocity) * reach * reach - dot(aside, aside);
    return discriminant < 0.0 ? std::nullopt : std::optional(excess / (closing + std::sqrt(discriminant)));
}

/// Whether the first of two that merge keeps its id and type: the heavier does, or else the older.
inline bool survives(double mass, ParticleId id, double otherMass, ParticleId otherId) {
    return mass != otherMass ? mass > otherMass : id < otherId;
}

/// One body at their centre of mass, with their mass and momentum.
inline Body merged(const Body& first, const Body& second, Vec3 way) {
    const double mass = first.mass + second.mass;
    const double share = second.mass / mass;
    return {first.position + way * share, first.velocity + (second.velocity - first.velocity) * share, mass};
}

/// What an elastic bounce without friction adds to the first's velocity, for each unit of the second's mass.
inline Vec3 bouncePerMass(const Body& first, const Body& second, Vec3 way) {
    return way * (2.0 * dot(second.velocity - first.velocity, way) / dot(way, way) / (first.mass + second.mass));
}

inline void bounce(Body& first, Body& second, Vec3 way) {
    const Vec3 change = bouncePerMass(first, second, way);
    first.velocity = first.velocity + change * second.mass;
    second.velocity = second.velocity - change * first.mass;
}

/// Discs that bounce stay in their heap, where all would look at all. Each looks at about this many others at most.
inline constexpr double kLooksForEachBounce = 24.0;

} // namespace corpuscle

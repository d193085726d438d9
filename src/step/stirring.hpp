#pragma once

#include "model/space.hpp"

namespace corpuscle {

/// The disc that a brush covers. In a wrapped world it reaches across the seam. In space it lies in the plane of the
/// picture, and covers all that is before and behind it.
struct Disc {
    Vec2 centre;
    double radius = 0.0;
    Attitude attitude;

    bool operator==(const Disc&) const = default;
};

enum class Current : std::uint8_t { None, Attract, Repel, Stir };

struct Stirring {
    Disc disc;
    Current current = Current::None;
    double speed = 0.0; ///< Of the current, at its strongest.

    bool acts() const { return current != Current::None && disc.radius > 0.0; }
};

/// The way from the disc's centre to where a particle shows.
Vec2 offsetIn(const Disc& disc, const World& world, std::size_t index);

/// Eases the velocities in the disc toward its current, so that no setting can fling a particle faster than that.
void stir(const Stirring& stirring, World& world);

} // namespace corpuscle

#pragma once

#include "model/space.hpp"

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

namespace corpuscle {

/// A part of the plane that a picture should show whole.
struct Region {
    Vec2 centre;
    Vec2 size;
    Attitude attitude; ///< In space, those two are in the plane of the picture.

    /// The scale at which the region just fits a picture of this size.
    double pixelsPerLength(Vec2 pixels) const { return std::min(pixels.x / size.x, pixels.y / size.y); }
};

Attitude attitudeOf(const View& view, const Rules& rules);

/// The world's box. In space it has room to turn.
Region wholeWorld(const Rules& rules, const Attitude& attitude = {});

/// Where the bulk of the population is, with a margin. Strays do not count. A wrapped world gives its box.
Region populatedRegion(const World& world, const Attitude& attitude = {});

/// What a view shows of a world.
Region regionOf(const View& view, const World& world);

} // namespace corpuscle

#pragma once

#include "sim/framing.hpp"

namespace corpuscle {

/// Maps the world to a picture. Pixels count from the picture's bottom left corner.
struct Camera {
    Vec2 centre;
    double span = 1.0; ///< The length that the picture's shorter side shows.
    Vec2 pixels{1.0, 1.0};

    double pixelsPerLength() const { return std::min(pixels.x, pixels.y) / span; }
    Vec2 toPixel(Vec2 point) const { return (point - centre) * pixelsPerLength() + pixels * 0.5; }
    Vec2 toWorld(Vec2 pixel) const { return centre + (pixel - pixels * 0.5) * (1.0 / pixelsPerLength()); }

    /// The same picture size, with the region just fitting in it.
    Camera fittedTo(const Region& region) const {
        return {region.centre, std::min(pixels.x, pixels.y) / region.pixelsPerLength(pixels), pixels};
    }

    /// The same at another span, with the point under `pixel` still there.
    Camera zoomedTo(double newSpan, Vec2 pixel) const {
        const Vec2 anchor = toWorld(pixel);
        return {anchor + (centre - anchor) * (newSpan / span), newSpan, pixels};
    }

    /// Centre and span move in proportion, so a point that both cameras show at one pixel stays there on the way.
    Camera movedToward(const Camera& goal, double share) const {
        return {centre + (goal.centre - centre) * share, std::lerp(span, goal.span, share), goal.pixels};
    }

    bool operator==(const Camera&) const = default;
};

} // namespace corpuscle

#pragma once

#include "analysis/framing.hpp"
#include "model/bodies.hpp"

#include <algorithm>

namespace corpuscle {

/// Maps the world to a picture. Pixels count from the picture's bottom left corner.
struct Camera {
    Vec2 centre;
    double span = 1.0; ///< The length that the picture's shorter side shows.
    Vec2 pixels{1.0, 1.0};

    double pixelsPerLength() const { return std::min(pixels.x, pixels.y) / span; }
    Vec2 toPixel(Vec2 point) const { return (point - centre) * pixelsPerLength() + pixels * 0.5; }
    Vec2 toWorld(Vec2 pixel) const { return centre + (pixel - pixels * 0.5) * (1.0 / pixelsPerLength()); }

    Region region() const { return {centre, pixels * (1.0 / pixelsPerLength())}; }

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

/// Each tile of a wrapped world costs as much to draw as the world, so a crowded one gets fewer.
inline double widestSpan(const World& world) {
    const double size = std::max(world.rules.width, world.rules.height);
    if (world.rules.boundary == Boundary::Wrap) {
        return size * std::clamp(std::sqrt(1e5 / static_cast<double>(world.particles.size() + 1)), 1.0, 4.0);
    }
    return size * (world.rules.boundary == Boundary::Open ? 1e4 : 8.0);
}

/// The nearest span to which the user may zoom.
inline double allowedSpan(const World& world, double span) {
    const double widest = widestSpan(world);
    const double deepest = keepsAllDigits(world.rules) ? 1e6 : 2000.0; // From the planets to a moon.
    return std::clamp(span, std::min(world.rules.width / deepest, widest), widest);
}

} // namespace corpuscle

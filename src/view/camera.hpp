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
    Attitude attitude; ///< In space, the points below are places in the plane of the picture.

    double pixelsPerLength() const { return std::min(pixels.x, pixels.y) / span; }
    Vec2 toPixel(Vec2 point) const { return (point - centre) * pixelsPerLength() + pixels * 0.5; }
    Vec2 toWorld(Vec2 pixel) const { return centre + (pixel - pixels * 0.5) * (1.0 / pixelsPerLength()); }

    Vec2 pixelOf(Vec3 point) const { return toPixel(attitude.flat(point)); }
    Vec2 onMiddlePlane(Vec2 pixel) const { return attitude.onMiddlePlane(toWorld(pixel)); }

    Region region() const { return {centre, pixels * (1.0 / pixelsPerLength()), attitude}; }

    /// The same picture size, with the region just fitting in it.
    Camera fittedTo(const Region& region) const {
        return {region.centre, std::min(pixels.x, pixels.y) / region.pixelsPerLength(pixels), pixels, region.attitude};
    }

    /// The same at another span, with the point under `pixel` still there.
    Camera zoomedTo(double newSpan, Vec2 pixel) const {
        const Vec2 anchor = toWorld(pixel);
        return {anchor + (centre - anchor) * (newSpan / span), newSpan, pixels, attitude};
    }

    /// Centre and span move in proportion, so a point that both cameras show at one pixel stays there on the way.
    Camera movedToward(const Camera& goal, double share) const {
        return {centre + (goal.centre - centre) * share, std::lerp(span, goal.span, share), goal.pixels, goal.attitude};
    }

    bool operator==(const Camera&) const = default;
};

/// A very thin wrapped world would otherwise repeat without limit.
inline constexpr int kMostImages = 16;

/// Whether the picture repeats. In space it shows one box.
inline bool isTiled(const Rules& rules) {
    return rules.boundary == Boundary::Wrap && !inSpace(rules);
}

/// The pixels from one image of a point to the next. 0 unless the picture repeats.
inline Vec2 periodOf(const Rules& rules, const Camera& camera) {
    return isTiled(rules) ? Vec2{rules.width, rules.height} * camera.pixelsPerLength() : Vec2{};
}

/// The places along one axis of the picture at which a point shows.
struct Images {
    double first;
    int count;
};

inline Images imagesOf(double pixel, double margin, double size, double period) {
    if (period == 0.0) {
        return {pixel, pixel >= -margin && pixel <= size + margin ? 1 : 0};
    }
    const double first = pixel - period * std::floor((pixel + margin) / period);
    return {first, static_cast<int>(std::min<double>((size + margin - first) / period + 1.0, kMostImages))};
}

/// Calls `visit(pixel)` for each image of a point that is in the picture, or within `margin` pixels of it.
template <class Visit>
void forEachImage(const Rules& rules, const Camera& camera, Vec3 point, double margin, Visit visit) {
    const Vec2 period = periodOf(rules, camera);
    const Vec2 pixel = camera.pixelOf(point);
    if (!std::isfinite(pixel.x + pixel.y + margin + period.x + period.y)) {
        return;
    }
    const Images alongX = imagesOf(pixel.x, margin, camera.pixels.x, period.x);
    const Images alongY = imagesOf(pixel.y, margin, camera.pixels.y, period.y);
    for (int image = 0; image < alongX.count * alongY.count; ++image) {
        const auto [row, column] = std::div(image, alongX.count);
        visit(Vec2{alongX.first + column * period.x, alongY.first + row * period.y});
    }
}

/// Each tile of a wrapped world costs as much to draw as the world, so a crowded one gets fewer.
inline double widestSpan(const World& world) {
    const double size = std::max(world.rules.width, world.rules.height);
    if (isTiled(world.rules)) {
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

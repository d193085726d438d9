#pragma once

#include "view/camera.hpp"

#include <functional>
#include <span>
#include <vector>

namespace corpuscle {

/// All that the graphics driver is told of a particle. Lengths are in the picture's pixels.
struct Dot {
    float x;
    float y;
    float radius;
    float streakX; ///< The way back to where it was last drawn.
    float streakY;
    Color color;
    std::uint8_t shine; ///< 255 is full.
};

struct DotStyle {
    double size = 1.0; ///< View::dotSize.
    Coloring coloring = Coloring::Type;
    std::function<std::uint32_t(ParticleId)> clumpOf; ///< 0 for none. It colours by creature where none is alive.
    std::optional<TypeIndex> highlight;               ///< All other types are dimmed.
    std::uint32_t thinning = 1;     ///< A power of two. One particle in so many is drawn, with the light of them all.
    double lag = 0.0;               ///< Particles are drawn where they were this long ago.
    double streakTime = 0.0;        ///< The time since they were last drawn.
    std::span<const Vec3> waysBack; ///< If not empty, each particle's streak, in place of one along its velocity.
    double shine = 1.0;
    bool isPaper = false;
    double markerSize = 0.0; ///< View::markerSize.
    double cut = 0.0;        ///< View::cut.
    double trailWidth = 1.0; ///< View::trailWidth, which whoever draws the streaks applies.
};

/// Replaces `dots` by those that the camera sees, with one for each image of a particle in a wrapped world. In
/// space they go from the back to the front.
void collectDots(const World& world, const Camera& camera, const DotStyle& style, std::vector<Dot>& dots);

/// The radius in pixels past which collectDots would draw dots smaller, as a few hundred particles tell it.
double largestRadiusBySample(const World& world, const Camera& camera, const DotStyle& style);

} // namespace corpuscle

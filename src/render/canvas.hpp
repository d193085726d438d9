#pragma once

#include "render/renderer.hpp"
#include "view/shot.hpp"

namespace corpuscle {

/// Draws one shot after another. Trails fade with the world's time, so that they do not depend on the frame rate.
class Canvas {
public:
    /// A graphics card makes the dots of a large world by itself. A software driver would be slower at it than we are.
    explicit Canvas(bool hasGpu = !isSoftwareRenderer()) : hasGpu_(hasGpu) {}

    void draw(const Shot& shot, const Viewport& viewport);

    /// Off the screen, at any size. Throws Error if the driver has no room for it.
    void draw(Shot shot, Target& target, glm::ivec2 size);

private:
    void prepare(const Shot& shot);
    void collectSample(const Shot& shot, DotStyle style);

    Renderer renderer_;
    bool hasGpu_;
    std::optional<ParticleBatch> particles_;
    std::uint32_t thinning_ = 1;
    std::vector<Dot> dots_;
    Shot last_;
    double trailSpan_ = 0.0; ///< The widest at which some of the trails were drawn.
};

Image imageOf(const Viewport& viewport);

} // namespace corpuscle

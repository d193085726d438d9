#pragma once

#include "analysis/census.hpp"
#include "render/renderer.hpp"
#include "view/image.hpp"

#include <memory>

namespace corpuscle {

/// All that decides a picture of a world, but for the trails so far.
struct Shot {
    std::shared_ptr<const World> world;
    std::shared_ptr<const Census> census; ///< Without it, clumps have no colours of their own.
    View view;
    Camera camera;
    double lag = 0.0; ///< In steps, from 0 to 1. Slow motion is drawn between two steps.
    std::optional<TypeIndex> highlight;
    Effects effects = Effects::Fine;
    bool isPaper = false;
    bool isOnScreen = false; ///< The panels wait for it, so it must be quick at any count.

    bool operator==(const Shot&) const = default;
};

/// Draws one shot after another. Trails fade with the world's time, so that they do not depend on the frame rate.
class Canvas {
public:
    void draw(const Shot& shot, const Viewport& viewport);

    /// Off the screen, at any size. Throws Error if the driver has no room for it.
    void draw(Shot shot, Target& target, glm::ivec2 size);
    Image photograph(const Shot& shot, glm::ivec2 size);

private:
    void prepare(const Shot& shot);
    void collectSample(const Shot& shot, DotStyle style);

    Renderer renderer_;
    std::uint32_t thinning_ = 1;
    Target film_{Target::Depth::Byte};
    std::vector<Dot> dots_;
    Shot last_;
};

Image imageOf(const Viewport& viewport);

} // namespace corpuscle

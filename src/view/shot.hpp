#pragma once

#include "analysis/census.hpp"
#include "step/device.hpp"
#include "view/camera.hpp"
#include "view/dots.hpp"
#include "view/image.hpp"
#include "view/trail_log.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace corpuscle {

enum class Effects : std::uint8_t {
    Fast, ///< Light is summed at a reduced size, and crisp discs go on top. It suits a software driver.
    Fine, ///< Light is summed at full size, as in every export.
};

/// All that decides a picture of a world. Any thread may draw it.
struct Shot {
    std::shared_ptr<const World> world;
    std::shared_ptr<const Census> census; ///< Without it, clumps have no colours of their own.
    View view;
    Camera camera;
    TrailLog past;
    double lag = 0.0; ///< In steps, from 0 to 1. Slow motion is drawn between two steps.
    std::optional<TypeIndex> highlight;
    std::optional<Land> sketch; ///< Shown in place of the world's land.
    Effects effects = Effects::Fine;
    bool isOnScreen = false;                ///< The panels wait for it, so it must be quick at any count.
    std::optional<ParticleBuffers> buffers; ///< Newer particles than the world's, which only the screen shows.

    /// The same for a picture of another size, which shows at least as much.
    Shot resizedTo(PixelSize size) const;

    /// The view as it is drawn. Balls under a pair law must hide each other to show a shape, so they are bolder, and
    /// have less of the glow that would veil it.
    View look() const;

    /// It refers to this shot.
    DotStyle dotStyle() const;

    bool operator==(const Shot&) const = default;
};

inline PixelSize pictureSizeOf(const View& view) {
    return {static_cast<int>(view.pictureWidth), static_cast<int>(view.pictureHeight)};
}

/// One moment, framed as its view says. It refers to the world, and has no trails.
Shot shotOf(const World& world, const View& view, PixelSize size);

} // namespace corpuscle

#pragma once

#include "model/geometry.hpp"
#include "ui/widgets/box.hpp"

namespace corpuscle {

/// The part of the window that shows the world. It converts between ImGui's points and the camera's pixels.
struct WorldArea {
    Box box;
    float pixelsPerPoint = 1.0F;
    ImU32 ink = 0; ///< What shows on the world's background.

    Vec2 pixels() const { return toPixel({box.max.x, box.min.y}); }

    Vec2 toPixel(ImVec2 point) const {
        return {(point.x - box.min.x) * pixelsPerPoint, (box.max.y - point.y) * pixelsPerPoint};
    }

    ImVec2 toPoint(Vec2 pixel) const {
        return {box.min.x + static_cast<float>(pixel.x) / pixelsPerPoint,
                box.max.y - static_cast<float>(pixel.y) / pixelsPerPoint};
    }
};

} // namespace corpuscle

#pragma once

#include "model/space.hpp"

namespace corpuscle {

/// The second moments of some offsets from their centre.
class Spread {
public:
    void add(Vec3 offset) {
        // Squaring it as a complex number doubles its angle, so that the two ends of an axis add up.
        doubled_ = doubled_ + Vec2{offset.x * offset.x - offset.y * offset.y, 2.0 * offset.x * offset.y};
        for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
            rows_[axis] = rows_[axis] + offset * offset.*kAxes[axis];
        }
    }

    /// Of length 1. In a plane it has a closed form, from which power iteration leads to that in space.
    Vec3 longestAxis() const {
        Vec3 axis = lifted(polar(1.0, portable::atan2(doubled_.y, doubled_.x) / 2.0), isFlat() ? 0.0 : 0.5);
        for (int pass = 0; pass < 32 && !isFlat(); ++pass) {
            axis = directionOf(times(axis));
        }
        return axis;
    }

    /// The RMS width across that axis, as a share of the length along it.
    double roundness() const {
        const double along = dot(longestAxis(), times(longestAxis()));
        const double across = (rows_[0].x + rows_[1].y + rows_[2].z - along) / (isFlat() ? 1.0 : 2.0);
        return along > 0.0 ? std::sqrt(std::clamp(across / along, 0.0, 1.0)) : 1.0;
    }

private:
    bool isFlat() const { return rows_[2].z == 0.0; }
    Vec3 times(Vec3 vector) const { return {dot(rows_[0], vector), dot(rows_[1], vector), dot(rows_[2], vector)}; }

    Vec2 doubled_;
    std::array<Vec3, 3> rows_{};
};

} // namespace corpuscle

#pragma once

#include "view/camera.hpp"

#include <vector>

namespace corpuscle {

/// Whether particles hide each other as lit balls. Under softened gravity alone they are clouds of stars, and stay
/// light.
inline bool showsBalls(const Rules& rules) {
    return inSpace(rules) && (rules.law != Law::None || rules.g == 0.0 || rules.softening == 0.0);
}

/// How the far side of a world in space fades, and its near side is cut away. In a plane it does nothing.
class Fog {
public:
    /// `cut` is View::cut.
    Fog(const World& world, const Attitude& attitude, double cut);

    /// From -1 at the back of the world to 1 at its front.
    double nearnessOf(Vec3 place) const;
    bool isCutAway(Vec3 place) const { return nearnessOf(place) > 1.0 - 2.0 * cut_; }
    double shineAt(Vec3 place) const;

private:
    Vec3 toward_;
    double middle_ = 0.0; ///< The height of the world's middle, and half of its extent that way.
    double reach_ = 1.0;
    double loss_ = 0.0; ///< The share of the light that is lost at the very back.
    double cut_ = 0.0;
};

/// What shows how far away a particle in space is: the order of drawing, fog, size, and the shade of its neighbours.
class DepthCues {
public:
    /// `radius` is that of a usual particle, as it is drawn. `cut` is View::cut.
    DepthCues(const World& world, const Camera& camera, double radius, double cut);

    /// The particles that are not cut away, from the back to the front.
    const std::vector<std::uint32_t>& order() const { return order_; }

    /// Each is a factor.
    double sizeAt(Vec3 place) const;
    double shineAt(Vec3 place) const;

private:
    /// Calls `visit(slot, weight)` for the eight cells round a place.
    template <class Visit>
    void forEachCorner(Vec3 place, Visit visit) const;

    Attitude attitude_;
    Fog fog_;
    double cell_;
    std::vector<std::uint32_t> order_;
    std::vector<float> crowding_; ///< Particles in each cell, by a hash of that. Empty for a crowd.
};

} // namespace corpuscle

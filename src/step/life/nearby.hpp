#pragma once

#include "analysis/creatures.hpp"
#include "model/land/land_map.hpp"
#include "step/forces/cell_grid.hpp"

namespace corpuscle {

/// Finds those of some points that are near a place, in an order that depends on the points
/// alone.
class Nearby {
public:
    /// The creatures' centres. `range` is the longest that will be asked for.
    Nearby(const Rules& rules, double range, std::span<const CreatureBody> bodies);

    /// The particles that are dust, or those that are free.
    Nearby(const World& world, double range, Membership which);

    /// Calls `visit(index, way, distance)` for each that is nearer than `range`.
    template <class Visit>
    void forEachWithin(Vec3 place, double range, Visit visit) const {
        if (points_.empty()) {
            return;
        }
        grid_.forEachRunNear(representable(place.x), representable(place.y), representable(place.z),
                             [&](std::uint32_t begin, std::uint32_t end, auto /*image*/) {
                                 for (const Entry& point : std::span(points_).subspan(begin, end - begin)) {
                                     if (const Vec3 way = separationInSpace(rules_, place, point.place);
                                         dot(way, way) < range * range) {
                                         visit(point.index, way, way.length());
                                     }
                                 }
                             });
    }

    /// The same for those that are not behind a wall.
    template <class Visit>
    void forEachInSight(Vec3 place, double range, Visit visit) const {
        forEachWithin(place, range, [&](std::uint32_t index, Vec3 way, double distance) {
            if (land_.isOpenInSpace(place, way)) {
                visit(index, way, distance);
            }
        });
    }

    const Landscape& land() const { return land_; }

private:
    struct Entry {
        Vec3 place;
        std::uint32_t index;
    };

    void sort(double range);

    const Rules& rules_;
    Landscape land_{rules_};
    std::vector<Entry> points_; ///< In the grid's order.
    CellGrid grid_;
};

/// The farthest that any of the bodies reaches from its centre.
double longestReach(std::span<const CreatureBody> bodies);

} // namespace corpuscle

#include "step/life/nearby.hpp"

#include "model/bodies.hpp"
#include "model/particle_columns.hpp"

namespace corpuscle {

Nearby::Nearby(const Rules& rules, double range, std::span<const CreatureBody> bodies) : rules_(rules) {
    for (std::uint32_t place = 0; place < bodies.size(); ++place) {
        if (bodies[place].size > 0) {
            points_.push_back({bodies[place].centre, place});
        }
    }
    sort(range);
}

Nearby::Nearby(const World& world, double range, Membership which) : rules_(world.rules) {
    for (std::uint32_t i = 0; i < world.particles.size(); ++i) {
        if (world.particles.membership(i) == which) {
            points_.push_back({placeInSpace(world.particles, i), i});
        }
    }
    sort(range);
}

void Nearby::sort(double range) {
    if (points_.empty() || !(range > 0.0)) {
        points_.clear();
        return;
    }
    Particles places;
    resize(places, points_.size());
    fitDepth(rules_, places);
    for (std::size_t i = 0; i < points_.size(); ++i) {
        setPlaceInSpace(places, i, points_[i].place);
    }
    grid_.build(rules_, 1.001 * range, places, Workers(1)); // The margin is for the rounding to floats.
    gather(grid_.order(), std::vector(points_), points_, 0, points_.size());
}

double longestReach(std::span<const CreatureBody> bodies) {
    double longest = 0.0;
    for (const CreatureBody& body : bodies) {
        longest = std::max(longest, body.girth() * body.physique.along);
    }
    return longest;
}

} // namespace corpuscle

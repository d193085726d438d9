#include "edits/hand.hpp"

#include "analysis/creatures.hpp"
#include "model/bodies.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"

#include <algorithm>

namespace corpuscle {

Vec2 inWorldTime(Vec2 velocity, const Scene& scene) {
    return velocity * (1.0 / (scene.view.stepsPerSecond * scene.rules.dt));
}

double currentSpeedFor(const Disc& disc, const Scene& scene) {
    constexpr double kRadiiPerSecond = 3.0;
    return inWorldTime({disc.radius * kRadiiPerSecond}, scene).x;
}

bool covers(const Disc& disc, const World& world, std::size_t index) {
    return offsetIn(disc, world, index).length() <= disc.radius;
}

std::optional<std::size_t> nearestParticle(const World& world, const Disc& disc) {
    std::optional<std::size_t> nearest;
    double least = disc.radius;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const double gap = offsetIn(disc, world, i).length() - radiusOf(world.rules, world.particles.mass[i]);
        if (gap <= least) {
            least = gap;
            nearest = i;
        }
    }
    return nearest;
}

std::optional<Membership> nearestCreature(const World& world, const Disc& disc) {
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    std::optional<Membership> nearest;
    double least = HUGE_VAL;
    for (Membership place = 0; place < bodies.size(); ++place) {
        const double distance = wayInPicture(world.rules, disc.attitude, disc.centre, bodies[place].centre).length();
        if (bodies[place].size > 0 && distance <= disc.radius + bodies[place].rim() && distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

void carryHeld(const Hand& hand, Vec2 velocity, World& world) {
    if (hand.held.empty()) {
        return;
    }
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const auto held = std::ranges::lower_bound(hand.held, particles.id[i], {}, &Hand::Held::id);
        if (held != hand.held.end() && held->id == particles.id[i]) {
            const Attitude& attitude = hand.disc.attitude;
            const Body body{attitude.pointAt(hand.disc.centre + held->offset, held->height), attitude.pointAt(velocity),
                            particles.mass[i]};
            particles.set(i, particleOf(body, particles.id[i], particles.type[i]));
            applyBoundary(world, particles, i, i + 1);
        }
    }
}

} // namespace corpuscle

#include "edits/hand.hpp"

#include "analysis/creatures.hpp"
#include "model/bodies.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// The share of the way to the current's velocity that a particle at the centre goes in one step.
constexpr double kGrip = 0.25;

Vec2 flowAt(Current current, Vec2 outward) {
    switch (current) {
    case Current::Attract:
        return outward * -1.0;
    case Current::Repel:
        return outward * (1.0 / std::max(outward.length(), 0.05));
    case Current::Stir:
        return Vec2{-outward.y, outward.x} * 1.5;
    case Current::None:
        break;
    }
    return {};
}

} // namespace

Vec2 inWorldTime(Vec2 velocity, const Scene& scene) {
    return velocity * (1.0 / (scene.view.stepsPerSecond * scene.rules.dt));
}

double currentSpeedFor(const Disc& disc, const Scene& scene) {
    constexpr double kRadiiPerSecond = 3.0;
    return inWorldTime({disc.radius * kRadiiPerSecond}, scene).x;
}

Vec2 offsetIn(const Disc& disc, const World& world, std::size_t index) {
    return wayInPicture(world.rules, disc.attitude, disc.centre, placeInSpace(world.particles, index));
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

void applyCurrent(const Hand& hand, World& world) {
    if (hand.current == Current::None || hand.disc.radius <= 0.0) {
        return;
    }
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec2 outward = offsetIn(hand.disc, world, i) * (1.0 / hand.disc.radius);
        if (const double nearness = 1.0 - outward.x * outward.x - outward.y * outward.y; nearness > 0.0) {
            const Vec3 velocity = velocityInSpace(particles, i);
            setVelocityInSpace(particles, i,
                               velocity +
                                   (hand.disc.attitude.pointAt(flowAt(hand.current, outward)) * hand.speed - velocity) *
                                       (kGrip * nearness));
        }
    }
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

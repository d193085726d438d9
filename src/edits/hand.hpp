#pragma once

#include "step/stirring.hpp"

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

#include <optional>
#include <vector>

namespace corpuscle {

/// What the user's hand does to the world after every step, for as long as a button is down.
struct Hand {
    struct Held {
        ParticleId id;
        Vec2 offset;         ///< From the disc's centre.
        double height = 0.0; ///< Above the disc.

        bool operator==(const Held&) const = default;
    };

    Disc disc;
    Current current = Current::None;
    double speed = 0.0;     ///< Of the current, at its strongest.
    std::vector<Held> held; ///< In order of id.

    bool isIdle() const { return current == Current::None && held.empty(); }
    bool operator==(const Hand&) const = default;
};

/// Converts a velocity from lengths a second on the user's clock to the world's own units.
Vec2 inWorldTime(Vec2 velocity, const Scene& scene);

/// The Hand::speed at which a brush of this size feels the same in every world.
double currentSpeedFor(const Disc& disc, const Scene& scene);

bool covers(const Disc& disc, const World& world, std::size_t index);

/// The index of the particle nearest to the disc's centre, of those that the disc touches.
std::optional<std::size_t> nearestParticle(const World& world, const Disc& disc);

/// The same for living creatures, as a place in Ecosystem::living.
std::optional<Membership> nearestCreature(const World& world, const Disc& disc);

/// Puts the held particles where the hand is, with this velocity.
void carryHeld(const Hand& hand, Vec2 velocity, World& world);

} // namespace corpuscle

#pragma once

#include "sim/geometry.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

inline constexpr double kClumpRadius = 40;

/// A wrapped world of 1000 x 1000 without forces.
inline Rules roomyTorus(std::size_t types = 1) {
    Rules rules = emptySpace(types);
    rules.boundary = Boundary::Wrap;
    rules.width = rules.height = 1000;
    return rules;
}

/// Adds a disc of particles that move as one.
inline void addClump(World& world, Vec2 centre, std::size_t count, Vec2 velocity = {}) {
    Random random = randomFrom(world.nextId);
    for (std::size_t i = 0; i < count; ++i) {
        const double distance = kClumpRadius * std::sqrt(random.uniform());
        const Vec2 at = separation(world.rules, {}, centre + polar(distance, random.angle()));
        place(world, {0, 0, static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(velocity.x),
                      static_cast<float>(velocity.y)});
    }
}

} // namespace corpuscle::test

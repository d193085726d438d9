#pragma once

#include "model/geometry.hpp"

namespace corpuscle::test {

inline constexpr Vec2 kPicture{800, 400};

/// A wrapped world of 100 x 100, with one particle.
inline World worldWithParticleAt(float x, float y) {
    World world{.rules = {.width = 100, .height = 100, .boundary = Boundary::Wrap, .law = Law::None}};
    addType(world.rules, {.name = "only"});
    world.particles.add({.x = x, .y = y});
    return world;
}

} // namespace corpuscle::test

#include "step/stirring.hpp"

#include "model/glsl.hpp"

namespace corpuscle::glsl {
namespace {

static_assert(static_cast<int>(Current::Attract) == 1 && static_cast<int>(Current::Repel) == 2);

#include "step/stirring.glsl"

} // namespace
} // namespace corpuscle::glsl

namespace corpuscle {

Vec2 offsetIn(const Disc& disc, const World& world, std::size_t index) {
    return wayInPicture(world.rules, disc.attitude, disc.centre, placeInSpace(world.particles, index));
}

void stir(const Stirring& stirring, World& world) {
    const auto& [disc, current, speed] = stirring;
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size() && stirring.acts(); ++i) {
        const Vec2 outward = offsetIn(disc, world, i) * (1.0 / disc.radius);
        if (const double grip = glsl::gripAt(outward); grip > 0.0) {
            const Vec3 velocity = velocityInSpace(particles, i);
            const Vec3 flow = disc.attitude.pointAt(glsl::currentAt(static_cast<int>(current), outward)) * speed;
            setVelocityInSpace(particles, i, velocity + (flow - velocity) * grip);
        }
    }
}

} // namespace corpuscle

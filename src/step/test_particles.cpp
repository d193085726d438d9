#include "step/test_particles.hpp"

#include "model/geometry.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"

namespace corpuscle {

Particles takeTestParticles(const Rules& rules, Particles& particles) {
    Particles tests;
    if (rules.law == Law::None && std::ranges::count(particles.mass, 0.0F) > 0) {
        tests = particles;
        eraseWhere(tests, [&](std::size_t index) { return particles.mass[index] != 0.0F; });
        eraseWhere(particles, [&](std::size_t index) { return particles.mass[index] == 0.0F; });
    }
    return tests;
}

void kickTestParticles(const Rules& rules, const Particles& bodies, Particles& tests, const Workers& workers) {
    workers.forSpans(tests.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Vec2 pull;
            for (std::size_t j = 0; j < bodies.size() && rules.g != 0.0; ++j) {
                const Vec2 way = positionOf(bodies, j) - positionOf(tests, i);
                const double squared = dot(way, way) + rules.softening * rules.softening;
                pull = pull + way * (squared > 0.0 ? bodies.mass[j] / (squared * std::sqrt(squared)) : 0.0);
            }
            const Vec2 velocity = velocityOf(tests, i) + pull * (rules.g * rules.dt);
            setVelocity(tests, i,
                        velocity * std::min(1.0, speedLimit(rules, rules.types[tests.type[i]]) / velocity.length()));
        }
    });
}

} // namespace corpuscle

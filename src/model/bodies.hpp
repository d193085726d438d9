#pragma once

#include "model/geometry.hpp"

// Particles with all the digits that their world keeps.

namespace corpuscle {

/// The precise solver takes every pair, many times in a step.
inline constexpr std::size_t kMaxPreciseBodies = 10'000;

struct Body {
    Vec2 position;
    Vec2 velocity;
    double mass = 0.0;

    bool operator==(const Body&) const = default;
};

inline Body bodyAt(const Particles& particles, std::size_t index) {
    if (particles.exact.empty()) {
        return {positionOf(particles, index), velocityOf(particles, index), particles.mass[index]};
    }
    const ExactValues& exact = particles.exact[index];
    const auto pick = [](double full, float rounded) { return representable(full) == rounded ? full : rounded; };
    return {{pick(exact.x, particles.x[index]), pick(exact.y, particles.y[index])},
            {pick(exact.vx, particles.vx[index]), pick(exact.vy, particles.vy[index])},
            pick(exact.mass, particles.mass[index])};
}

inline ExactValues valuesOf(const Body& body) {
    return {body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.mass};
}

inline Particle particleOf(const Body& body, ParticleId id, TypeIndex type) {
    return {id,
            type,
            representable(body.position.x),
            representable(body.position.y),
            representable(body.velocity.x),
            representable(body.velocity.y),
            representableMass(body.mass)};
}

/// Keeps all its digits, if the particles have a column for them.
inline void setBody(Particles& particles, std::size_t index, const Body& body) {
    particles.set(index, particleOf(body, particles.id[index], particles.type[index]));
    if (!particles.exact.empty()) {
        particles.exact[index] = valuesOf(body);
    }
}

inline bool keepsAllDigits(const Rules& rules) {
    return rules.method == Method::Precise;
}

/// Gives the particles a column for all digits, or takes it away, as the rules need.
inline void fitDigits(const Rules& rules, Particles& particles) {
    keepsAllDigits(rules) ? particles.exact.resize(particles.size()) : std::vector<ExactValues>().swap(particles.exact);
}

} // namespace corpuscle

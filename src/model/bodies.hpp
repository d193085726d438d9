#pragma once

#include "model/space.hpp"

// Particles with all the digits that their world keeps.

namespace corpuscle {

/// The precise solver takes every pair, many times in a step.
inline constexpr std::size_t kMaxPreciseBodies = 10'000;

struct Body {
    Vec3 position;
    Vec3 velocity;
    double mass = 0.0;

    bool operator==(const Body&) const = default;
};

inline Body bodyAt(const Particles& particles, std::size_t index) {
    const Body rounded{placeInSpace(particles, index), velocityInSpace(particles, index), particles.mass[index]};
    if (particles.exact.empty()) {
        return rounded;
    }
    const ExactValues& exact = particles.exact[index];
    const ExactDepth deep = particles.exactDepth.empty() ? ExactDepth{} : particles.exactDepth[index];
    const auto pick = [](double full, double single) { return representable(full) == single ? full : single; };
    const auto [place, velocity, mass] = rounded;
    return {{pick(exact.x, place.x), pick(exact.y, place.y), pick(deep.z, place.z)},
            {pick(exact.vx, velocity.x), pick(exact.vy, velocity.y), pick(deep.vz, velocity.z)},
            pick(exact.mass, mass)};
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
            representableMass(body.mass),
            representable(body.position.z),
            representable(body.velocity.z)};
}

/// Keeps all its digits, if the particles have a column for them.
inline void setBody(Particles& particles, std::size_t index, const Body& body) {
    particles.set(index, particleOf(body, particles.id[index], particles.type[index]));
    if (!particles.exact.empty()) {
        particles.exact[index] = valuesOf(body);
    }
    if (!particles.exact.empty() && !particles.z.empty()) {
        particles.exactDepth.resize(particles.size());
        particles.exactDepth[index] = {body.position.z, body.velocity.z};
    }
}

inline bool keepsAllDigits(const Rules& rules) {
    return rules.method == Method::Precise;
}

/// Makes an optional column whole, or gives back its memory.
template <class Value>
void fitColumn(std::vector<Value>& column, bool isWanted, std::size_t count) {
    isWanted ? column.resize(count) : std::vector<Value>().swap(column);
}

/// Gives the particles their columns for z, or takes them away, as the rules need.
inline void fitDepth(const Rules& rules, Particles& particles) {
    fitColumn(particles.z, inSpace(rules), particles.size());
    fitColumn(particles.vz, inSpace(rules), particles.size());
    fitColumn(particles.exactDepth, inSpace(rules) && !particles.exact.empty(), particles.size());
}

/// The same, and also with those for all digits.
inline void fitColumns(const Rules& rules, Particles& particles) {
    fitColumn(particles.exact, keepsAllDigits(rules), particles.size());
    fitDepth(rules, particles);
}

} // namespace corpuscle

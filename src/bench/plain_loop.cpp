#include "bench/plain_loop.hpp"

#include "model/type_table.hpp"

#include <corpuscle/error.hpp>

namespace corpuscle {

PlainLoop::PlainLoop(const World& world) : rules_(world.rules) {
    if (!serves(rules_)) {
        throw Error("the plain loop serves only the uncut lattice law in open space, without gravity");
    }
    for (std::size_t row = 0; row < rules_.types.size(); ++row) {
        for (std::size_t column = 0; column < rules_.types.size(); ++column) {
            pairs_.push_back({rules_.gain * blendedEntry(rules_, rules_.strength, row, column),
                              coreDistance(rules_, row, column), blendedEntry(rules_, rules_.attraction, row, column)});
        }
    }
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const double mass = particles.mass[i];
        const double gamma = dragRate(rules_, rules_.types[particles.type[i]], mass);
        bodies_.push_back({positionOf(particles, i), velocityOf(particles, i), mass, gamma, particles.type[i]});
    }
}

bool PlainLoop::serves(const Rules& rules) {
    return hasUnlimitedPairLaw(rules) && rules.g == 0.0 && rules.boundary == Boundary::Open;
}

Vec2 PlainLoop::forceOn(const Body& body) const {
    const Pair* const row = &pairs_[body.type * rules_.types.size()];
    const double softeningSquared = rules_.softening * rules_.softening;
    Vec2 force;
    for (const Body& other : bodies_) {
        const Vec2 d = other.position - body.position;
        if (const double squared = d.x * d.x + d.y * d.y; squared > 0.0) {
            const Pair& pair = row[other.type];
            const double inverse = 1.0 / std::sqrt(squared + softeningSquared);
            const double ratio = pair.eqDist * inverse;
            force = force + d * (4.0 * pair.strength * ratio * (pair.attraction - ratio) * inverse);
        }
    }
    return force;
}

void PlainLoop::step() {
    const double dt = rules_.dt;
    const auto move = [&] {
        for (Body& body : bodies_) {
            body.position = body.position + body.velocity * (dt / 2.0);
        }
    };
    move();
    for (Body& body : bodies_) {
        const double lost = -std::expm1(-body.gamma * dt);
        const double response = (body.gamma > 0.0 ? lost / body.gamma : dt) / body.mass;
        body.velocity = body.velocity * (1.0 - lost) + forceOn(body) * response;
    }
    move();
}

Forces PlainLoop::forces() const {
    Forces forces;
    for (const Body& body : bodies_) {
        const Vec2 force = forceOn(body);
        forces.x.push_back(static_cast<float>(force.x));
        forces.y.push_back(static_cast<float>(force.y));
    }
    return forces;
}

} // namespace corpuscle

#include "analysis/totals.hpp"
#include "model/bodies.hpp"

namespace corpuscle {

Totals totalsOf(const World& world) {
    const Particles& particles = world.particles;
    Totals totals{.populations = std::vector<std::size_t>(world.rules.types.size())};
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const auto [position, velocity, mass] = bodyAt(particles, i);
        ++totals.populations[particles.type[i]];
        totals.mass += mass;
        totals.kineticEnergy += 0.5 * mass * (velocity.x * velocity.x + velocity.y * velocity.y);
        totals.momentum = totals.momentum + velocity * mass;
        totals.angularMomentum += mass * cross(position, velocity);
        totals.turning += mass * std::abs(cross(position, velocity));
    }
    return totals;
}

} // namespace corpuscle

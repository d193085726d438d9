#include "analysis/totals.hpp"

namespace corpuscle {

Totals totalsOf(const World& world) {
    const Particles& particles = world.particles;
    Totals totals{.populations = std::vector<std::size_t>(world.rules.types.size())};
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const double mass = particles.mass[i];
        const Vec2 velocity = velocityOf(particles, i);
        ++totals.populations[particles.type[i]];
        totals.mass += mass;
        totals.kineticEnergy += 0.5 * mass * (velocity.x * velocity.x + velocity.y * velocity.y);
        totals.momentum = totals.momentum + velocity * mass;
    }
    return totals;
}

} // namespace corpuscle

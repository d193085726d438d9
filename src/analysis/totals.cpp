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
        totals.kineticEnergy += 0.5 * mass * dot(velocity, velocity);
        totals.momentum = totals.momentum + velocity * mass;
        totals.angularMomentum += mass * cross(position, velocity).z;
        totals.turning += mass * std::abs(cross(position, velocity).z);
    }
    return totals;
}

std::vector<double> membersInBasin(std::span<const CreatureBody> bodies) {
    return membersAlike(bodies, [](std::size_t /*place*/) { return true; });
}

std::vector<double> membersInFamily(const Ecosystem& ecosystem, std::span<const CreatureBody> bodies) {
    return membersAlike(bodies, [&](std::size_t place) { return ecosystem.living[place].family; });
}

LifeTotals lifeTotalsOf(const World& world) {
    const std::vector<Individual>& living = world.ecosystem.living;
    if (world.particles.creature.empty()) {
        return {};
    }
    const std::vector<CreatureBody> bodies = livingCreatures(world).all;
    LifeTotals totals{.creatures = living.size(),
                      .dust = static_cast<std::size_t>(std::ranges::count(world.particles.creature, kDust))};
    for (std::size_t place = 0; place < living.size(); ++place) {
        totals.families[living[place].family] += bodies[place].size;
        totals.hunters += isHunter(world.rules, living[place].genome) ? 1 : 0;
        totals.meanGeneration += static_cast<double>(living[place].generation);
        totals.meanSpeed += bodies[place].swimming().length();
    }
    const auto count = static_cast<double>(std::max<std::size_t>(living.size(), 1));
    totals.meanGeneration /= count;
    totals.meanSpeed /= count;
    return totals;
}

} // namespace corpuscle

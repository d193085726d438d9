#include "analysis/life_totals.hpp"

#include <algorithm>

namespace corpuscle {

FamilySizes familySizes(const Ecosystem& ecosystem, std::span<const Creature> bodies) {
    FamilySizes sizes;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        sizes[ecosystem.living[place].family] += bodies[place].size;
    }
    return sizes;
}

LifeTotals lifeTotalsOf(const World& world) {
    const std::vector<Individual>& living = world.ecosystem.living;
    if (world.particles.creature.empty()) {
        return {};
    }
    const std::vector<Creature> bodies = livingCreatures(world).all;
    LifeTotals totals{.creatures = living.size(),
                      .dust = static_cast<std::size_t>(std::ranges::count(world.particles.creature, kDust)),
                      .families = familySizes(world.ecosystem, bodies)};
    for (std::size_t place = 0; place < living.size(); ++place) {
        totals.meanGeneration += static_cast<double>(living[place].generation);
        totals.meanSpeed += bodies[place].velocity.length();
    }
    const auto count = static_cast<double>(std::max<std::size_t>(living.size(), 1));
    totals.meanGeneration /= count;
    totals.meanSpeed /= count;
    return totals;
}

} // namespace corpuscle

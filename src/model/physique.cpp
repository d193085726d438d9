#include "model/physique.hpp"

#include "model/genome.hpp"
#include "model/type_table.hpp"

namespace corpuscle {

void setFoodWeb(Rules& rules, bool isOn) {
    rules.lifeCycle.enabled = rules.lifeCycle.enabled || isOn;
    rules.lifeCycle.sight = isOn ? 8.0 : 0.0;
    rules.lifeCycle.bite = isOn ? 0.3 : 0.0;
}

double fullSize(const Rules& rules, const Genome& genome) {
    const LifeCycle& life = rules.lifeCycle;
    const double factor = hasFoodWeb(rules) ? std::clamp(portable::exp(genome.size), life.sizeMin, life.sizeMax) : 1.0;
    return std::max(factor * static_cast<double>(life.divideAt), 2.0 * kSmallestCreature);
}

Physique physiqueOf(const Rules& rules, const Individual& one, std::size_t particles) {
    if (!hasFoodWeb(rules)) {
        return {};
    }
    constexpr double kUsualFullness = 0.75; // Halfway from birth to division.
    const double full = fullSize(rules, one.genome);
    const double scale = std::sqrt(full / static_cast<double>(rules.lifeCycle.divideAt));
    const double growth = std::sqrt(std::sqrt(static_cast<double>(particles) / (kUsualFullness * full)));
    const double round = scale * std::clamp(growth, 0.6, 1.2);
    const double stretch = portable::pow(rules.lifeCycle.stretch, one.genome.length / 2.0);
    return {polar(1.0, one.situation.heading), round * stretch, round / stretch, scale};
}

double corePerRound(const Rules& rules) {
    return lifeCore(rules) / (static_cast<double>(rules.lifeCycle.roundSteps) * rules.dt);
}

} // namespace corpuscle

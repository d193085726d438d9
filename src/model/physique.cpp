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
        return {.isSolid = inSpace(rules)};
    }
    constexpr double kUsualFullness = 0.75; // Halfway from birth to division.
    const double full = fullSize(rules, one.genome);
    const double scale = lengthsFor(rules, full / static_cast<double>(rules.lifeCycle.divideAt));
    const double growth = std::sqrt(lengthsFor(rules, static_cast<double>(particles) / (kUsualFullness * full)));
    const double round = scale * std::clamp(growth, 0.6, 1.2);
    const double stretch = portable::pow(rules.lifeCycle.stretch, one.genome.length / 2.0);
    Physique physique{polar(1.0, one.situation.heading), round * stretch, round / stretch, scale};
    if (inSpace(rules)) {
        physique.across = round / std::sqrt(stretch);
        physique.tilt = polar(1.0, one.situation.pitch);
        physique.isSolid = true;
    }
    return physique;
}

double corePerRound(const Rules& rules) {
    return lifeCore(rules) / (static_cast<double>(rules.lifeCycle.roundSteps) * rules.dt);
}

} // namespace corpuscle

#include <corpuscle/measures.hpp>

#include "analysis/life_totals.hpp"
#include "analysis/totals.hpp"
#include "step/energy.hpp"

namespace corpuscle {

std::vector<CreatureFacts> listCreatures(const World& world) {
    validate(world);
    const std::vector<Individual>& living = world.ecosystem.living;
    std::vector<CreatureFacts> list;
    for (const Creature& body : findCreatures(world).all) {
        list.push_back({living.empty() ? Individual{} : living[list.size()], body.size, body.centre.x, body.centre.y,
                        body.velocity.x, body.velocity.y, body.radius});
    }
    return list;
}

std::vector<Measure> measureWorld(const World& world, bool withEnergy, int threads) {
    validate(world);
    const Rules& rules = world.rules;
    const Totals totals = totalsOf(world);
    std::vector<Measure> measures{{"step", world.step},
                                  {"time", static_cast<double>(world.step) * rules.dt},
                                  {"particles", world.particles.size()},
                                  {"kinetic_energy", totals.kineticEnergy},
                                  {"momentum_x", totals.momentum.x},
                                  {"momentum_y", totals.momentum.y}};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        measures.push_back({"count_" + rules.types[type].name, totals.populations[type]});
    }
    if (rules.lifeCycle.enabled) {
        const LifeTotals life = lifeTotalsOf(world);
        measures.insert(measures.end(), {{"creatures", life.creatures},
                                         {"families", life.families.size()},
                                         {"dust", life.dust},
                                         {"mean_generation", life.meanGeneration},
                                         {"mean_speed", life.meanSpeed}});
    }
    if (withEnergy) {
        const std::optional<Energy> energy = energyOf(world, Workers(threads));
        const bool hasCentre = rules.boundary != Boundary::Wrap;
        measures.insert(measures.end(),
                        {{"potential_energy", energy ? std::optional(energy->potential) : std::nullopt},
                         {"total_energy", energy ? std::optional(energy->total()) : std::nullopt},
                         {"angular_momentum", hasCentre ? std::optional(totals.angularMomentum) : std::nullopt}});
    }
    return measures;
}

} // namespace corpuscle

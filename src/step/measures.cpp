#include "step/measures.hpp"

#include <numeric>

namespace corpuscle {

std::vector<CreatureFacts> listCreatures(const World& world) {
    validate(world);
    const std::vector<Individual>& living = world.ecosystem.living;
    std::vector<CreatureFacts> list;
    for (const CreatureBody& body : findCreatures(world).all) {
        const Individual one = living.empty() ? Individual{} : living[list.size()];
        list.push_back({one, body.size, body.centre.x, body.centre.y, body.velocity.x, body.velocity.y, body.radius,
                        living.empty() ? 0.0 : fullSize(world.rules, one.genome), isHunter(world.rules, one.genome),
                        body.centre.z, body.velocity.z});
    }
    return list;
}

std::string_view nameOf(Fate fate) {
    constexpr auto kNames = std::to_array<std::string_view>({"", "divided", "eaten", "starved", "crowded", "killed"});
    return kNames.at(static_cast<std::size_t>(fate));
}

std::vector<Measure> measuresOf(const Sample& sample, const Rules& rules, bool withEnergy) {
    const auto& [step, time, totals, life, energy] = sample;
    std::vector<Measure> measures{{"step", step},
                                  {"time", time},
                                  {"particles", std::reduce(totals.populations.begin(), totals.populations.end())},
                                  {"kinetic_energy", totals.kineticEnergy},
                                  {"momentum_x", totals.momentum.x},
                                  {"momentum_y", totals.momentum.y}};
    if (inSpace(rules)) {
        measures.push_back({"momentum_z", totals.momentum.z});
    }
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        measures.push_back(
            {"count_" + rules.types[type].name, type < totals.populations.size() ? totals.populations[type] : 0});
    }
    if (rules.lifeCycle.enabled) {
        measures.insert(measures.end(), {{"creatures", life.creatures},
                                         {"families", life.families.size()},
                                         {"dust", life.dust},
                                         {"mean_generation", life.meanGeneration},
                                         {"mean_speed", life.meanSpeed}});
    }
    if (hasFoodWeb(rules)) {
        measures.push_back({"hunters", life.hunters});
    }
    if (withEnergy) {
        const bool hasCentre = rules.boundary != Boundary::Wrap;
        measures.insert(measures.end(),
                        {{"potential_energy", energy ? std::optional(energy->potential) : std::nullopt},
                         {"total_energy", energy ? std::optional(energy->total()) : std::nullopt},
                         {"angular_momentum", hasCentre ? std::optional(totals.angularMomentum) : std::nullopt}});
    }
    return measures;
}

std::vector<Measure> measureWorld(const World& world, bool withEnergy, int threads) {
    validate(world);
    return measuresOf({world.step, static_cast<double>(world.step) * world.rules.dt, totalsOf(world),
                       lifeTotalsOf(world), withEnergy ? energyOf(world, Workers(threads)) : std::nullopt},
                      world.rules, withEnergy);
}

} // namespace corpuscle

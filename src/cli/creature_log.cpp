#include "cli/creature_log.hpp"

#include "model/genome.hpp"
#include "model/physique.hpp"
#include "step/measures.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

std::string idCell(CreatureId id) {
    return id != 0 ? std::to_string(id) : "";
}

} // namespace

CreatureLog::CreatureLog(const std::string& name, const Rules& rules) : output_(name), rules_(rules) {
    output_.write(fmt::format("id,parent,founder,generation,born,ended,family{}\n",
                              hasFoodWeb(rules) ? ",hunts,size,food,fear,kin,cause,eater,length,armour" : ""));
}

void CreatureLog::record(const World& world) {
    if (std::ranges::equal(living_, world.ecosystem.living, {}, &Individual::id, &Individual::id)) {
        return;
    }
    for (const Individual& one : living_) {
        if (const Ending* ending = findEnding(world.ecosystem, one.id)) {
            write(one, *ending);
        }
    }
    living_ = world.ecosystem.living;
}

void CreatureLog::commit() {
    for (const Individual& one : living_) {
        write(one, {});
    }
    output_.commit();
}

void CreatureLog::write(const Individual& one, const Ending& ending) {
    std::string row = fmt::format("{},{},{},{},{},{},{}", one.id, idCell(one.parent), one.founder, one.generation,
                                  one.born, ending.fate != Fate::Lives ? std::to_string(ending.step) : "", one.family);
    if (const Genome& genome = one.genome; hasFoodWeb(rules_)) {
        row += fmt::format(",{:d},{:.1f},{:.4f},{:.4f},{:.4f},{},{},{:.4f},{:.4f}", isHunter(rules_, genome),
                           fullSize(rules_, genome), genome.food, genome.fear, genome.kin, nameOf(ending.fate),
                           idCell(ending.eater), genome.length, genome.armour);
    }
    output_.write(row + '\n');
}

} // namespace corpuscle

#include "cli/creature_log.hpp"

#include "model/genome.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

CreatureLog::CreatureLog(const std::string& name) : output_(name) {
    output_.write("id,parent,founder,generation,born,ended,family\n");
}

void CreatureLog::record(const World& world) {
    if (std::ranges::equal(living_, world.ecosystem.living, {}, &Individual::id, &Individual::id)) {
        return;
    }
    for (const Individual& one : living_) {
        if (!findLiving(world.ecosystem, one.id)) {
            write(one, std::to_string(world.step));
        }
    }
    living_ = world.ecosystem.living;
}

void CreatureLog::commit() {
    for (const Individual& one : living_) {
        write(one, "");
    }
    output_.commit();
}

void CreatureLog::write(const Individual& one, const std::string& ended) {
    output_.write(fmt::format("{},{},{},{},{},{},{}\n", one.id, one.parent != 0 ? std::to_string(one.parent) : "",
                              one.founder, one.generation, one.born, ended, one.family));
}

} // namespace corpuscle

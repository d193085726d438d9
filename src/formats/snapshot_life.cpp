#include "formats/snapshot_life.hpp"

#include "formats/snapshot_bytes.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace corpuscle {
namespace {

void requireBytes(std::string_view bytes, std::uint64_t count, std::size_t each) {
    if (count > bytes.size() / each) {
        throw Error("the snapshot is damaged: its creatures need more bytes than it has for them");
    }
}

std::uint64_t takeNumber(std::string_view& bytes) {
    requireBytes(bytes, 1, sizeof(std::uint64_t));
    return takeWhole<kLittle, std::uint64_t>(bytes);
}

void appendGenome(std::string& bytes, const Genome& genome) {
    const std::size_t types = std::max(genome.offsets.size(), genome.diet.size());
    std::vector<double> genes;
    genes.reserve(types * (types + 1));
    for (std::size_t cell = 0; cell < types * types; ++cell) {
        genes.push_back(offsetOf(genome, cell / types, cell % types));
    }
    for (std::size_t type = 0; type < types; ++type) {
        genes.push_back(dietOf(genome, type));
    }
    appendWhole<kLittle>(bytes, std::uint64_t{types});
    appendColumn(bytes, genes);
}

Genome takeGenome(std::string_view& bytes) {
    const std::uint64_t types = takeNumber(bytes);
    if (types > kMaxTypes) {
        throw Error(fmt::format("a genome has {} types, but the limit is {}", types, kMaxTypes));
    }
    requireBytes(bytes, types * (types + 1), sizeof(double));
    Genome genome{Matrix(types, 0.0), std::vector<double>(types)};
    takeColumn(bytes, genome.offsets);
    takeColumn(bytes, genome.diet);
    return genome;
}

bool isWithinBounds(const Genome& genome) {
    return std::max(genome.offsets.size(), genome.diet.size()) <= kMaxTypes &&
           std::ranges::all_of(genome.offsets, [](double gene) { return std::abs(gene) <= kLargestOffset; }) &&
           std::ranges::all_of(genome.diet,
                               [](double gene) { return std::abs(gene) <= kLargestDiet || gene == kNeverEaten; });
}

bool hasPossibleAncestry(const Individual& one) {
    return one.founder > 0 && one.founder <= one.family && one.family <= one.id && one.parent < one.id &&
           one.generation < one.id && (one.parent == 0) == (one.generation == 0);
}

} // namespace

std::string encodeLife(const World& world) {
    const Ecosystem& ecosystem = world.ecosystem;
    const std::span owners =
        std::span(world.particles.creature).first(std::min(world.particles.creature.size(), world.particles.size()));
    std::string bytes;
    if (!world.rules.lifeCycle.enabled && owners.empty() && ecosystem == Ecosystem{}) {
        return bytes;
    }
    appendColumn(bytes, std::array<std::uint64_t, 4>{ecosystem.nextId, ecosystem.foundingStep, ecosystem.living.size(),
                                                     owners.size()});
    appendColumn(bytes, owners);
    for (const Individual& one : ecosystem.living) {
        for (const auto number : kIndividualNumbers) {
            appendWhole<kLittle>(bytes, one.*number);
        }
        appendGenome(bytes, one.genome);
    }
    return bytes;
}

void decodeLife(std::string_view bytes, World& world) {
    Ecosystem& ecosystem = world.ecosystem;
    ecosystem.nextId = takeNumber(bytes);
    ecosystem.foundingStep = takeNumber(bytes);
    const std::uint64_t creatures = takeNumber(bytes);
    const std::uint64_t owners = takeNumber(bytes);
    if (owners > world.particles.size()) {
        throw Error(fmt::format("the snapshot names the creatures of {} particles, but has only {}", owners,
                                world.particles.size()));
    }
    requireBytes(bytes, owners, sizeof(Membership));
    world.particles.creature.resize(owners);
    takeColumn(bytes, world.particles.creature);
    while (ecosystem.living.size() < creatures) {
        Individual& one = ecosystem.living.emplace_back();
        for (const auto number : kIndividualNumbers) {
            one.*number = takeNumber(bytes);
        }
        one.genome = takeGenome(bytes);
    }
    if (!bytes.empty()) {
        throw Error(fmt::format("the snapshot is damaged: {} bytes follow its last creature", bytes.size()));
    }
}

void checkLife(const World& world) {
    const Ecosystem& ecosystem = world.ecosystem;
    if (ecosystem.nextId == 0 || ecosystem.nextId > kMaxSeed) {
        throw Error(fmt::format("the next creature's id is {}, but must be from 1 to {}", ecosystem.nextId, kMaxSeed));
    }
    CreatureId previous = 0;
    for (const Individual& one : ecosystem.living) {
        if (one.id <= previous || one.id >= ecosystem.nextId) {
            throw Error(
                fmt::format("a creature's id is {}, but must be above the one before, {}, and below the next, {}",
                            one.id, previous, ecosystem.nextId));
        }
        if (!hasPossibleAncestry(one)) {
            throw Error(fmt::format("creature {} has an impossible ancestry", one.id));
        }
        if (one.born > world.step) {
            throw Error(
                fmt::format("creature {} is born at step {}, but the world is at {}", one.id, one.born, world.step));
        }
        if (!isWithinBounds(one.genome)) {
            throw Error(fmt::format("creature {} needs offsets within {} of 0, and a diet within {}", one.id,
                                    kLargestOffset, kLargestDiet));
        }
        previous = one.id;
    }
}

} // namespace corpuscle

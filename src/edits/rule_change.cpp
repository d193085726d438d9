#include "edits/rule_change.hpp"

#include "analysis/totals.hpp"
#include "edits/guests.hpp"
#include "history/annals.hpp"
#include "model/bodies.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/spawn.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace corpuscle {
namespace {

/// For each particle of a guest, the centre of its clump.
std::unordered_map<ParticleId, Vec3> centresOfGuests(const World& world) {
    const World guests = guestsOf(world);
    const CreatureBodies clumps = findClumps(guests);
    std::unordered_map<ParticleId, Vec3> centres;
    for (std::size_t i = 0; i < guests.particles.size(); ++i) {
        if (clumps.ofParticle[i] != kNoCreature) {
            centres[guests.particles.id[i]] = clumps.all[clumps.ofParticle[i]].centre;
        }
    }
    return centres;
}

/// A living creature or a guest moves as one piece, or it would be torn apart.
void stretchPositions(World& world, double factor) {
    const CreatureBodies creatures = livingCreatures(world);
    const auto guests = centresOfGuests(world);
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        Vec3 centre = placeInSpace(particles, i);
        if (const std::uint32_t owner = creatures.ofParticle[i]; owner != kNoCreature) {
            centre = creatures.all[owner].centre;
        } else if (const auto guest = guests.find(particles.id[i]); guest != guests.end()) {
            centre = guest->second;
        }
        setPlaceInSpace(particles, i,
                        centre * factor + separationInSpace(world.rules, centre, placeInSpace(particles, i)));
    }
}

/// The start's count for each type whose count was changed, and the present one for the others.
std::vector<std::size_t> changedCounts(const World& world, const std::vector<ParticleType>& before) {
    std::vector<std::size_t> wanted = totalsOf(world).populations;
    for (std::size_t type = 0; type < wanted.size(); ++type) {
        const std::size_t count = world.rules.types[type].spawn.count;
        if (type >= before.size() || count != before[type].spawn.count) {
            wanted[type] = count;
        }
    }
    return wanted;
}

/// The start's total, in the present mix of types. Under the life cycle, that mix has evolved. Guests keep their
/// numbers, unless they have become most of the world.
std::vector<std::size_t> scaledCounts(const World& world) {
    std::vector<std::size_t> wanted = totalsOf(world).populations;
    TypeSet spared = guestTypes(world.rules);
    std::size_t scaled = 0;
    for (std::size_t type = 0; type < wanted.size(); ++type) {
        scaled += spared[type] ? 0 : wanted[type];
    }
    if (2 * scaled < world.particles.size()) {
        spared.reset();
        scaled = world.particles.size();
    }
    std::uint64_t sum = 0;
    std::size_t given = 0;
    for (std::size_t type = 0; type < wanted.size(); ++type) {
        if (!spared[type]) {
            sum += wanted[type];
            wanted[type] = static_cast<std::size_t>(sum * spawnCount(world.rules) / scaled) - given;
            given += wanted[type];
        }
    }
    return wanted;
}

/// Those that go are picked evenly.
void setPopulations(World& world, const std::vector<std::size_t>& wanted) {
    const std::vector<std::size_t> living = totalsOf(world).populations;
    std::array<std::size_t, kMaxTypes> credit{};
    eraseWhere(world.particles, [&](std::size_t index) {
        const TypeIndex type = world.particles.type[index];
        credit[type] += std::min(wanted[type], living[type]);
        const bool stays = credit[type] >= living[type];
        credit[type] -= stays ? living[type] : 0;
        return !stays;
    });
    for (std::size_t type = 0; type < wanted.size(); ++type) {
        spawnParticles(world, static_cast<TypeIndex>(type), wanted[type] - std::min(wanted[type], living[type]));
    }
}

/// Whether the edit adds, removes or rearranges particles or creatures.
bool changesPopulation(const Rules& before, const SetRules& edit) {
    const auto countOf = [](const ParticleType& type) { return type.spawn.count; };
    return edit.stretch != 1.0 || edit.removedType || before.lifeCycle.enabled != edit.rules.lifeCycle.enabled ||
           !std::ranges::equal(before.types, edit.rules.types, {}, countOf, countOf);
}

} // namespace

void dropType(World& world, TypeIndex type) {
    eraseWhere(world.particles, [&](std::size_t index) { return world.particles.type[index] == type; });
    for (TypeIndex& other : world.particles.type) {
        other = other > type ? static_cast<TypeIndex>(other - 1) : other;
    }
    removeType(world.rules, type);
    for (Individual& one : world.ecosystem.living) {
        removeType(one.genome, type);
    }
    removeType(world.history, type);
}

void changeRules(World& world, const SetRules& edit) {
    const Rules& rules = edit.rules;
    const bool isNewPopulation = changesPopulation(world.rules, edit);
    if (edit.removedType && *edit.removedType < world.rules.types.size()) {
        dropType(world, *edit.removedType);
    }
    while (world.rules.types.size() > rules.types.size()) {
        dropType(world, static_cast<TypeIndex>(world.rules.types.size() - 1));
    }
    if (edit.stretch != 1.0) {
        stretchPositions(world, edit.stretch);
    }
    const std::vector<ParticleType> before = world.rules.types;
    const Landscape held(rules);
    adoptRules(world, rules);
    if (isNewPopulation) {
        const bool keepsMix = edit.stretch != 1.0 && !world.ecosystem.living.empty() && !world.particles.empty();
        setPopulations(world, keepsMix ? scaledCounts(world) : changedCounts(world, before));
    }
    applyBoundary(world, world.particles, 0, world.particles.size());
}

bool isUndoneByOldRules(const World& world, const SetRules& edit) {
    const Rules& before = world.rules;
    const Rules& after = edit.rules;
    const auto isMassless = [](const ParticleType& type) { return type.mass == 0.0; };
    const bool losesDigits = keepsAllDigits(before) && !keepsAllDigits(after);
    const bool losesMasses =
        !std::ranges::equal(before.types, after.types, {}, isMassless, isMassless) ||
        (before.law == Law::None && after.law != Law::None && std::ranges::count(world.particles.mass, 0.0F) > 0);
    return !changesPopulation(before, edit) && inSpace(before) == inSpace(after) && !losesDigits && !losesMasses;
}

} // namespace corpuscle

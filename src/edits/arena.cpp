#include "edits/arena.hpp"

#include "analysis/totals.hpp"
#include "edits/stamp.hpp"
#include "history/chronicler.hpp"
#include "model/needs.hpp"
#include "model/type_table.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

constexpr std::size_t kCopies = 3;
constexpr std::uint64_t kRoundsOfMatch = 1800;
constexpr double kSquareCoresPerParticle = 0.55;

double fullSizeOf(const KeptCreature& creature) {
    constexpr double kFullnessOfClump = 0.75;
    return creature.genome() != nullptr ? fullSize(creature.world.rules, *creature.genome())
                                        : static_cast<double>(creature.world.particles.size()) / kFullnessOfClump;
}

Rules arenaRules(std::span<const KeptCreature> creatures, std::size_t particles) {
    Rules rules = creatures[0].world.rules;
    const auto hunted =
        std::ranges::find_if(creatures, [](const KeptCreature& one) { return hasFoodWeb(one.world.rules); });
    rules.lifeCycle = (hunted != creatures.end() ? hunted->world.rules : rules).lifeCycle;
    if (hunted == creatures.end()) {
        setFoodWeb(rules, true); // So that each can have a size of its own.
    }
    rules.lifeCycle.sizeMin = parameterOf<&LifeCycle::sizeMin>().limits.min;
    rules.lifeCycle.sizeMax = parameterOf<&LifeCycle::sizeMax>().limits.max;
    rules.lifeCycle.mutation = 0.0;
    rules.g = 0.0;
    rules.boundary = Boundary::Wrap;
    rules.method = Method::Auto;
    if (const Need* need = unmetNeed(Feature::LifeCycle, rules)) {
        throw Error(fmt::format("{} cannot enter an arena, which needs the life cycle: {}.",
                                creatures[0].origin.title(), need->reason));
    }
    const double widest = std::ranges::max(creatures, {}, &KeptCreature::extent).extent();
    rules.height = toFourDigits(std::max(
        lifeCore(rules) * std::sqrt(kSquareCoresPerParticle * static_cast<double>(particles) / 1.5), 9.0 * widest));
    rules.width = toFourDigits(1.5 * rules.height);
    rules.lifeCycle.shedAt =
        parameterOf<&LifeCycle::shedAt>().limits.clamp(std::max(rules.lifeCycle.shedAt, widest / lifeCore(rules)));
    rules.maxParticles = kMaxParticles;
    return rules;
}

} // namespace

World makeArena(std::span<const KeptCreature> creatures, std::uint64_t seed) {
    if (creatures.size() < 2 || creatures.size() > kMostInArena) {
        throw Error(fmt::format("An arena takes from 2 to {} creatures.", kMostInArena));
    }
    constexpr std::size_t kLeastDust = 2000;
    std::size_t members = 0;
    for (const KeptCreature& creature : creatures) {
        members += kCopies * creature.world.particles.size();
    }
    const std::size_t dust = std::max(kLeastDust, members);
    World world{.rules = arenaRules(creatures, members + dust), .seed = seed};
    Random random(seed, 0, 0, Purpose::User);
    const std::size_t places = kCopies * creatures.size();
    std::vector<Individual>& living = world.ecosystem.living;
    for (std::size_t place = 0; place < places; ++place) { // In a ring, so that none has the better start.
        const double angle = 2.0 * std::numbers::pi * static_cast<double>(place) / static_cast<double>(places);
        const Vec2 unit = polar(0.36, angle);
        const std::size_t which = place % creatures.size();
        stampInto(world, {std::make_shared<const KeptCreature>(creatures[which]),
                          {unit.x * world.rules.width, unit.y * world.rules.height},
                          random.angle()});
        living.back().founder = living.back().family = which + 1;
        living.back().genome.size = geneNamed("size").limits.clamp(
            portable::log(fullSizeOf(creatures[which]) / static_cast<double>(world.rules.lifeCycle.divideAt)));
    }
    for (std::size_t made = 0; made < dust; ++made) {
        const auto anywhere = [&](double size) { return representable(size * random.uniform(-0.5, 0.5)); };
        world.particles.add({world.nextId++, 0, anywhere(world.rules.width), anywhere(world.rules.height), 0.0F, 0.0F,
                             representableMass(world.rules.types[0].mass)});
        world.particles.creature.back() = kDust;
    }
    world.rules.types[0].spawn.count += world.particles.size() - spawnCount(world.rules);
    for (std::size_t which = 0; which < creatures.size(); ++which) {
        introduce(world, living[which].id, creatures[which].origin.title());
    }
    return world;
}

bool isArena(const World& world) {
    const auto& species = *world.history.species;
    return world.rules.lifeCycle.mutation == 0.0 && species.size() >= 2 && species[1]->named == 0 &&
           world.rules.lifeCycle.sizeMax == parameterOf<&LifeCycle::sizeMax>().limits.max;
}

std::optional<std::string> verdictOf(const World& arena) {
    const FamilySizes sizes = lifeTotalsOf(arena).families;
    if (sizes.size() > 1 && arena.step < kRoundsOfMatch * arena.rules.lifeCycle.roundSteps) {
        return std::nullopt;
    }
    const auto largest = std::ranges::max_element(sizes, {}, &FamilySizes::value_type::second);
    const Species* winner = largest != sizes.end() ? findSpecies(arena.history, largest->first) : nullptr;
    if (winner == nullptr || winner->named > 0) {
        return "Nobody wins the arena: all have died out.";
    }
    return fmt::format("{} wins the arena, {}.", winner->name,
                       sizes.size() == 1 ? "as the last one alive" : "with the most living matter when the time is up");
}

} // namespace corpuscle

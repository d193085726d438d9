#include "step/life/life_cycle.hpp"

#include "model/type_table.hpp"
#include "step/life/dust.hpp"
#include "step/life/fates.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

/// Switched on in a running world, the life cycle starts at once if clumps hold this share of the particles.
constexpr double kGatheredShare = 0.4;

/// A round has one death of old age at most, for each so many particles or part of that.
constexpr std::size_t kParticlesPerDeath = 3000;

/// One that is large enough to divide is spared, so that a great lump comes apart and does not lose its rim.
void shedStrays(World& world, std::vector<CreatureBody>& bodies) {
    const double farthest = world.rules.lifeCycle.shedAt * lifeCore(world.rules);
    const DustMotion dust(world.rules);
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = particles.creature[i];
        if (owner < bodies.size() && bodies[owner].size < world.rules.lifeCycle.divideAt &&
            separation(world.rules, bodies[owner].centre, positionOf(particles, i)).length() > farthest) {
            dust.release(world, i);
            --bodies[owner].size;
        }
    }
}

/// While dust is short, the old of large families die. The last creature never does.
void chooseOldToDie(const World& world, std::span<const CreatureBody> bodies, std::vector<Fate>& fates) {
    // Free particles do not count, or a flood of them would kill off all that has evolved while they gather.
    const std::size_t count = world.particles.size() - std::ranges::count(world.particles.creature, kFree);
    double lacking = world.rules.lifeCycle.dustShare * static_cast<double>(count) -
                     static_cast<double>(std::ranges::count(world.particles.creature, kDust));
    if (lacking <= 0.0) {
        return;
    }
    const FamilySizes families = familySizes(world.ecosystem, bodies);
    const auto burden = [&](std::size_t place) {
        const Individual& one = world.ecosystem.living[place];
        return static_cast<double>(world.step - one.born) * std::sqrt(static_cast<double>(families.at(one.family)));
    };
    std::vector<std::size_t> order(bodies.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater{}, burden);

    const std::size_t survivors = fates.size() - std::ranges::count(fates, Fate::Dies);
    std::size_t deaths =
        std::min((count - 1) / kParticlesPerDeath + 1, survivors - std::min<std::size_t>(survivors, 1));
    for (const std::size_t place : order) {
        if (fates[place] == Fate::Lives && deaths > 0 && lacking > 0.0) {
            fates[place] = Fate::Dies;
            lacking -= static_cast<double>(bodies[place].size);
            --deaths;
        }
    }
}

void runRound(World& world) {
    std::vector<CreatureBody> bodies = livingCreatures(world).all;
    shedStrays(world, bodies);
    std::vector<Fate> fates(bodies.size());
    std::ranges::transform(bodies, world.ecosystem.living, fates.begin(),
                           [&](const CreatureBody& body, const auto& one) {
                               if (body.size < kSmallestCreature) {
                                   return Fate::Dies;
                               }
                               return body.size >= dividingSize(world, one) ? Fate::Divides : Fate::Lives;
                           });
    chooseOldToDie(world, bodies, fates);
    dealFates(world, bodies, fates);
    feedCreatures(world);
}

void awaitFounding(World& world) {
    std::vector<Membership>& owners = world.particles.creature;
    if (world.ecosystem.living.empty()) {
        std::ranges::fill(owners, kFree);
    }
    if (world.ecosystem.foundingStep == 0 && std::ranges::find(owners, kFree) != owners.end()) {
        world.ecosystem.foundingStep = world.step - 1 + world.rules.lifeCycle.gatherSteps;
    }
}

} // namespace

void runLifeCycle(World& world) {
    const LifeCycle& life = world.rules.lifeCycle;
    Ecosystem& ecosystem = world.ecosystem;
    if (ecosystem == Ecosystem{}) {
        if (world.step == 1 || !foundCreatures(world, kGatheredShare)) {
            awaitFounding(world);
        }
        return;
    }
    if (world.step % life.roundSteps == 0) {
        runRound(world);
        awaitFounding(world);
    }
    // The wait may have been shortened meanwhile.
    ecosystem.foundingStep = std::min<std::uint64_t>(ecosystem.foundingStep, world.step + life.gatherSteps);
    if (ecosystem.foundingStep != 0 && world.step >= ecosystem.foundingStep) {
        ecosystem.foundingStep = foundCreatures(world, 0.0) ? 0 : world.step + life.gatherSteps;
    }
}

std::size_t dividingSize(const World& world, const Individual& one) {
    const LifeCycle& life = world.rules.lifeCycle;
    const double rounds = static_cast<double>(world.step - one.born) / static_cast<double>(life.roundSteps);
    const double size = static_cast<double>(life.divideAt) / std::max(1.0, rounds / life.patience);
    return std::max(static_cast<std::size_t>(size), 2 * kSmallestCreature);
}

void clearLife(World& world) {
    world.particles.creature.clear();
    world.ecosystem = {};
}

} // namespace corpuscle

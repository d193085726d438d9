#include "step/life/life_cycle.hpp"

#include "model/type_table.hpp"
#include "step/life/cutting.hpp"
#include "step/life/dust.hpp"
#include "step/life/fates.hpp"
#include "step/life/feeding.hpp"
#include "step/life/founding.hpp"
#include "step/life/senses.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

/// Switched on in a running world, the life cycle starts at once if clumps hold this share of the particles.
constexpr double kGatheredShare = 0.4;

/// A round has one death by crowding at most, for each so many particles. A food web has far fewer, so that most deaths
/// are left to hunts and hunger.
constexpr std::size_t kParticlesPerDeath = 3000;
constexpr double kParticlesPerDeathInWeb = 60'000.0;

/// In a food web, these are shares of a creature's full size.
constexpr double kStarvesAt = 0.25;
constexpr double kIsEatenAt = 0.15; ///< Lower, so that it is seen inside its hunter for a while.
constexpr double kLeastDividingSize = 0.75;

/// A death within so many rounds of a bite is the hunter's doing.
constexpr std::uint64_t kRoundsOfWound = 10;

Fate fateBySize(const World& world, const CreatureBody& body, const Individual& one) {
    const double share = wasBitten(world, one, kRoundsInJaws) ? kIsEatenAt : kStarvesAt;
    if (body.size < kSmallestCreature ||
        (hasFoodWeb(world.rules) && static_cast<double>(body.size) < share * fullSize(world.rules, one.genome))) {
        const Fate unbitten = body.size > 0 ? Fate::Starved : Fate::Killed; // It has been erased.
        return wasBitten(world, one, kRoundsOfWound) ? Fate::Eaten : unbitten;
    }
    return body.size >= dividingSize(world, one) ? Fate::Divided : Fate::Lives;
}

/// How hard crowding bears on each creature: on the old of large families, and in a food web on those in a full niche.
std::vector<double> burdensOf(const World& world, std::span<const CreatureBody> bodies) {
    const std::vector<Individual>& living = world.ecosystem.living;
    const std::vector<double> niches = nicheShares(world, bodies);
    const std::vector<double> families = membersInFamily(world.ecosystem, bodies);
    std::vector<double> burdens;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const Individual& one = living[place];
        burdens.push_back(static_cast<double>(world.step - one.born) * std::sqrt(families[place]) *
                          (hasFoodWeb(world.rules) ? niches[place] / bodies[place].physique.scale : 1.0));
    }
    return burdens;
}

std::size_t mostCrowdedOut(const World& world, Basin basin, std::size_t particles) {
    if (!hasFoodWeb(world.rules)) {
        return (particles + kParticlesPerDeath - 1) / kParticlesPerDeath;
    }
    const double rounding = Random(world.seed, world.step, basin, Purpose::Crowding).uniform();
    return static_cast<std::size_t>(static_cast<double>(particles) / kParticlesPerDeathInWeb + rounding);
}

/// What a basin holds. Free particles do not count, or a flood of them would kill all that has evolved while they
/// gather.
struct Stock {
    std::size_t members = 0;
    std::size_t dust = 0;
    std::size_t survivors = 0;
    double lacking = 0.0;   ///< Dust.
    std::size_t deaths = 0; ///< The most that this round may still have.
};

std::map<Basin, Stock> stocksOf(const World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates) {
    std::map<Basin, Stock> stocks;
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        Stock& stock = stocks[bodies[place].basin];
        stock.members += bodies[place].size;
        stock.survivors += fates[place] == Fate::Lives || fates[place] == Fate::Divided ? 1 : 0;
    }
    const Landscape land(world.rules);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        if (world.particles.creature[i] == kDust) {
            ++stocks[land.basinAt(positionOf(world.particles, i))].dust;
        }
    }
    for (auto& [basin, stock] : stocks) {
        const std::size_t count = stock.members + stock.dust;
        stock.lacking = world.rules.lifeCycle.dustShare * static_cast<double>(count) - static_cast<double>(stock.dust);
        stock.deaths = std::min(mostCrowdedOut(world, basin, count), std::max<std::size_t>(stock.survivors, 1) - 1);
    }
    return stocks;
}

/// While a basin is short of dust, those in it with the largest burdens die. Its last creature never does.
void crowdOut(const World& world, std::span<const CreatureBody> bodies, std::vector<Fate>& fates) {
    std::map<Basin, Stock> stocks = stocksOf(world, bodies, fates);
    const std::vector<double> burdens = burdensOf(world, bodies);
    std::vector<std::size_t> order(bodies.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t place) { return burdens[place]; });
    for (const std::size_t place : order) {
        if (Stock& stock = stocks[bodies[place].basin];
            fates[place] == Fate::Lives && stock.deaths > 0 && stock.lacking > 0.0) {
            fates[place] = Fate::Crowded;
            stock.lacking -= static_cast<double>(bodies[place].size);
            --stock.deaths;
        }
    }
}

void runRound(World& world) {
    const bool isWeb = hasFoodWeb(world.rules);
    std::erase_if(world.ecosystem.ended, [&](const Ending& ending) {
        return world.step - ending.step >= kRoundsRemembered * world.rules.lifeCycle.roundSteps;
    });
    cutBodies(world);
    std::vector<CreatureBody> bodies = livingCreatures(world).all;
    shedStrays(world, bodies);
    if (isWeb) {
        payUpkeep(world, bodies);
    }
    std::vector<Fate> fates(bodies.size());
    std::ranges::transform(bodies, world.ecosystem.living, fates.begin(),
                           std::bind_front(fateBySize, std::cref(world)));
    crowdOut(world, bodies, fates);
    dealFates(world, bodies, fates);

    bodies = livingCreatures(world).all;
    graze(world, bodies);
    if (isWeb) {
        hunt(world, bodies);
        steer(world, bodies);
    }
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

bool isLifeCycleDue(const World& world) {
    const LifeCycle& life = world.rules.lifeCycle;
    const std::uint64_t founding = std::min<std::uint64_t>(world.ecosystem.foundingStep, world.step + life.gatherSteps);
    return world.ecosystem == Ecosystem{} || world.step % life.roundSteps == 0 ||
           (founding != 0 && world.step >= founding);
}

std::size_t dividingSize(const World& world, const Individual& one) {
    const LifeCycle& life = world.rules.lifeCycle;
    const double rounds = static_cast<double>(world.step - one.born) / static_cast<double>(life.roundSteps);
    const double full = fullSize(world.rules, one.genome);
    const double least = hasFoodWeb(world.rules) ? kLeastDividingSize * full : 0.0;
    return std::max(static_cast<std::size_t>(std::max(full / std::max(1.0, rounds / life.patience), least)),
                    2 * kSmallestCreature);
}

void clearLife(World& world) {
    world.particles.creature.clear();
    world.ecosystem = {};
    world.history = {};
}

} // namespace corpuscle

#include "step/life/fates.hpp"

#include "analysis/spread.hpp"
#include "model/genome.hpp"
#include "model/portable_math.hpp"
#include "step/life/dust.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// A child that starts a family mutates this many times as far as others.
constexpr double kLeapSpread = 3.0;

/// In a food web, each family leaps as if it had at least this share of the world.
constexpr double kLeastShareInWeb = 0.39;

/// The chance that a child changes its diet, and the same in a basin that has lost one of the two.
constexpr double kFlipChance = 0.02;
constexpr double kFlipChanceIntoEmptyNiche = 0.25;

/// The more of its basin a family has, the sooner it branches, so none keeps that to itself for long.
Individual makeChild(World& world, const Individual& parent, double familyShare, double flipChance) {
    const Rules& rules = world.rules;
    const LifeCycle& life = rules.lifeCycle;
    const CreatureId id = world.ecosystem.nextId++;
    Random random(world.seed, world.step, id, Purpose::Mutation);
    const double share = hasFoodWeb(rules) ? std::max(familyShare, kLeastShareInWeb) : familyShare;
    const bool leaps = random.uniform() < life.leapChance * share * share && life.mutation > 0.0;
    const double mutation = (leaps ? kLeapSpread : 1.0) * life.mutation;
    Individual child{.id = id,
                     .parent = parent.id,
                     .founder = parent.founder,
                     .family = leaps ? id : parent.family,
                     .generation = parent.generation + 1,
                     .born = world.step,
                     .genome = mutated(parent.genome, rules.types.size(), mutation, random),
                     .situation = {.heading = parent.situation.heading, .pitch = parent.situation.pitch}};
    if (hasFoodWeb(rules) && life.mutation > 0.0) {
        mutateWebGenes(child.genome, life, mutation, random);
        if (life.bite > 0.0 && random.uniform() < flipChance) {
            child.genome.hunts = isHunter(rules, parent.genome) ? 0.0 : 1.0;
            child.family = id;
        }
    }
    return child;
}

Ending endingOf(const World& world, const Individual& one, const CreatureBody& body, Fate fate) {
    return {one.id,
            one.family,
            world.step,
            fate,
            fate == Fate::Eaten ? one.situation.bittenBy : 0,
            body.centre.x,
            body.centre.y,
            body.centre.z,
            one.situation.heading,
            body.girth() * body.physique.along,
            body.girth() * body.physique.across};
}

/// For each creature that divides, the direction in which its halves part. That is its longest axis. In a food web it
/// is to the sides, so that each half has a front and a back, and swims on.
std::vector<Vec3> partingAxes(const World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates) {
    std::vector<Spread> spreads(bodies.size());
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const Membership owner = particles.creature[i]; owner < fates.size() && fates[owner] == Fate::Divided) {
            spreads[owner].add(separationInSpace(world.rules, bodies[owner].centre, placeInSpace(particles, i)));
        }
    }
    std::vector<Vec3> axes(bodies.size());
    for (std::size_t place = 0; place < axes.size(); ++place) {
        axes[place] =
            hasFoodWeb(world.rules) ? bodies[place].physique.fromBody({0.0, 1.0, 0.0}) : spreads[place].longestAxis();
    }
    return axes;
}

/// Those that live on and then the children, and for each creature of now its place among them.
std::pair<std::vector<Individual>, std::vector<Membership>>
nextGeneration(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates) {
    const std::vector<Individual>& before = world.ecosystem.living;
    const std::vector<double> all = membersInBasin(bodies);
    const std::vector<double> families = membersInFamily(world.ecosystem, bodies);
    const auto isUnopposed = [&](std::size_t place) { // No creature in its basin has the other diet.
        const bool hunts = isHunter(world.rules, before[place].genome);
        return std::ranges::none_of(bodies, [&](const CreatureBody& other) {
            return other.basin == bodies[place].basin &&
                   isHunter(world.rules, before[&other - bodies.data()].genome) != hunts;
        });
    };

    std::vector<Individual> after;
    std::vector<Membership> newPlace(before.size()); // For one that divides, that of its first child.
    for (const Fate fate : {Fate::Lives, Fate::Divided}) {
        for (std::size_t place = 0; place < before.size(); ++place) {
            if (fates[place] != fate) {
                continue;
            }
            newPlace[place] = static_cast<Membership>(after.size());
            if (fate == Fate::Lives) {
                after.push_back(before[place]);
            } else {
                const double familyShare = families[place] / std::max(all[place], 1.0);
                const double flipChance =
                    hasFoodWeb(world.rules) && isUnopposed(place) ? kFlipChanceIntoEmptyNiche : kFlipChance;
                after.push_back(makeChild(world, before[place], familyShare, flipChance));
                after.push_back(makeChild(world, before[place], familyShare, flipChance));
            }
        }
    }
    return {std::move(after), std::move(newPlace)};
}

} // namespace

void dealFates(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates,
               const std::vector<bool>& halves) {
    if (std::ranges::all_of(fates, [](Fate fate) { return fate == Fate::Lives; })) {
        return;
    }
    Particles& particles = world.particles;
    particles.creature.resize(particles.size(), kFree);
    const std::vector<Individual>& before = world.ecosystem.living;
    auto [after, newPlace] = nextGeneration(world, bodies, fates);
    for (std::size_t place = 0; place < before.size(); ++place) {
        if (fates[place] != Fate::Lives) {
            world.ecosystem.ended.push_back(endingOf(world, before[place], bodies[place], fates[place]));
        }
    }

    const std::vector<Vec3> axes = partingAxes(world, bodies, fates);
    const DustMotion dust(world.rules);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = particles.creature[i];
        if (owner >= before.size()) {
            continue;
        }
        particles.creature[i] = newPlace[owner];
        if (const Fate fate = fates[owner]; fate == Fate::Divided) {
            const Vec3 offset = separationInSpace(world.rules, bodies[owner].centre, placeInSpace(particles, i));
            const bool isInSecond = halves.empty() ? dot(offset, axes[owner]) > 0.0 : halves[i];
            particles.creature[i] += isInSecond ? 1 : 0;
        } else if (fate == Fate::Starved && hasFoodWeb(world.rules)) { // It has no strength left to burst.
            dust.release(world, i);
        } else if (fate != Fate::Lives) {
            dust.scatter(world, i, bodies[owner].centre);
        }
    }
    world.ecosystem.living = std::move(after);
}

void dealFate(World& world, CreatureId id, Fate fate) {
    if (const auto place = findLiving(world.ecosystem, id)) {
        std::vector<Fate> fates(world.ecosystem.living.size(), Fate::Lives);
        fates[*place] = fate;
        dealFates(world, livingCreatures(world).all, fates);
    }
}

} // namespace corpuscle

#include "step/life/fates.hpp"

#include "model/genome.hpp"
#include "model/portable_math.hpp"
#include "step/life/dust.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// A founder, and a child that starts a family, mutate this many times as far as other children.
constexpr double kFounderSpread = 2.0;
constexpr double kLeapSpread = 3.0;

/// It eats only the types that the world starts with.
Individual makeFounder(World& world) {
    Genome plain;
    for (const ParticleType& type : world.rules.types) {
        plain.diet.push_back(type.spawn.count > 0 ? 0.0 : kNeverEaten);
    }
    const CreatureId id = world.ecosystem.nextId++;
    Random random(world.seed, world.step, id, Purpose::Mutation);
    return {.id = id,
            .founder = id,
            .family = id,
            .born = world.step,
            .genome =
                mutated(plain, world.rules.types.size(), kFounderSpread * world.rules.lifeCycle.mutation, random)};
}

/// The more of the world a family has, the sooner it branches, so none keeps the world to itself for long.
Individual makeChild(World& world, const Individual& parent, double familyShare) {
    const LifeCycle& life = world.rules.lifeCycle;
    const CreatureId id = world.ecosystem.nextId++;
    Random random(world.seed, world.step, id, Purpose::Mutation);
    const bool leaps = random.uniform() < life.leapChance * familyShare * familyShare && life.mutation > 0.0;
    return {.id = id,
            .parent = parent.id,
            .founder = parent.founder,
            .family = leaps ? id : parent.family,
            .generation = parent.generation + 1,
            .born = world.step,
            .genome =
                mutated(parent.genome, world.rules.types.size(), (leaps ? kLeapSpread : 1.0) * life.mutation, random)};
}

/// The direction in which each creature that divides is longest.
std::vector<Vec2> longestAxes(const World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates) {
    // Squaring each offset as a complex number doubles its angle, so that the two ends of an axis add up.
    std::vector<Vec2> axes(bodies.size());
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const Membership owner = particles.creature[i]; owner < fates.size() && fates[owner] == Fate::Divides) {
            const Vec2 offset = separation(world.rules, bodies[owner].centre, positionOf(particles, i));
            axes[owner] = axes[owner] + Vec2{offset.x * offset.x - offset.y * offset.y, 2.0 * offset.x * offset.y};
        }
    }
    for (Vec2& axis : axes) {
        axis = polar(1.0, portable::atan2(axis.y, axis.x) / 2.0);
    }
    return axes;
}

} // namespace

void dealFates(World& world, std::span<const CreatureBody> bodies, std::span<const Fate> fates) {
    if (std::ranges::all_of(fates, [](Fate fate) { return fate == Fate::Lives; })) {
        return;
    }
    Particles& particles = world.particles;
    particles.creature.resize(particles.size(), kFree);
    const std::vector<Individual>& before = world.ecosystem.living;
    const FamilySizes families = familySizes(world.ecosystem, bodies);
    const auto members = static_cast<double>(
        std::ranges::count_if(particles.creature, [&](Membership owner) { return owner < before.size(); }));

    std::vector<Individual> after;
    std::vector<Membership> newPlace(before.size()); // For one that divides, that of its first child.
    for (const Fate fate : {Fate::Lives, Fate::Divides}) {
        for (std::size_t place = 0; place < before.size(); ++place) {
            if (fates[place] != fate) {
                continue;
            }
            newPlace[place] = static_cast<Membership>(after.size());
            if (fate == Fate::Lives) {
                after.push_back(before[place]);
            } else {
                const double familyShare =
                    static_cast<double>(families.at(before[place].family)) / std::max(members, 1.0);
                after.push_back(makeChild(world, before[place], familyShare));
                after.push_back(makeChild(world, before[place], familyShare));
            }
        }
    }

    const std::vector<Vec2> axes = longestAxes(world, bodies, fates);
    const DustMotion dust(world.rules);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Membership owner = particles.creature[i];
        if (owner >= before.size()) {
            continue;
        }
        particles.creature[i] = newPlace[owner];
        if (fates[owner] == Fate::Dies) {
            dust.scatter(world, i, bodies[owner].centre);
        } else if (fates[owner] == Fate::Divides) {
            const Vec2 offset = separation(world.rules, bodies[owner].centre, positionOf(particles, i));
            particles.creature[i] += offset.x * axes[owner].x + offset.y * axes[owner].y > 0.0 ? 1 : 0;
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

bool foundCreatures(World& world, double leastShare) {
    Particles& particles = world.particles;
    std::vector<Individual>& living = world.ecosystem.living;
    World loose{.rules = world.rules};
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles.creature[i] == kFree) {
            loose.particles.add(particles.at(i));
            indices.push_back(i);
        }
    }
    const CreatureBodies clumps = findClumps(loose);
    const auto strays = static_cast<double>(std::ranges::count(clumps.ofParticle, kNoCreature));
    if (strays > (1.0 - leastShare) * static_cast<double>(indices.size()) || (living.empty() && clumps.all.empty())) {
        return false;
    }

    const auto first = static_cast<Membership>(living.size());
    std::generate_n(std::back_inserter(living), clumps.all.size(), [&] { return makeFounder(world); });
    const DustMotion dust(world.rules);
    for (std::size_t each = 0; each < indices.size(); ++each) {
        if (const std::uint32_t clump = clumps.ofParticle[each]; clump != kNoCreature) {
            particles.creature[indices[each]] = first + clump;
        } else {
            dust.release(world, indices[each]);
        }
    }
    return true;
}

} // namespace corpuscle

#include "analysis/kept_creature.hpp"

#include "model/genome.hpp"
#include "model/physique.hpp"
#include "model/type_table.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

void checkSize(std::size_t particles) {
    if (particles == 0 || particles > kLargestKeptCreature) {
        throw Error(fmt::format("the creature has {} particles, but must have from 1 to the limit of {}", particles,
                                kLargestKeptCreature));
    }
}

/// Makes its world a tank in which it is seen well, and never feels its own image.
void fitTank(KeptCreature& kept) {
    Rules& rules = kept.world.rules;
    if (hasUnlimitedRange(rules) || (rules.boundary != Boundary::Wrap && rules.boundary != Boundary::Bounce)) {
        kept.view.follow = true;
        return;
    }
    const double extent = kept.extent();
    rules.height = kPositive.clamp(toFourDigits(std::max(8.0 * extent, 2.0 * (extent + longestPairRange(rules)))));
    rules.width = kPositive.clamp(toFourDigits(1.3 * rules.height));
    rules.depth = inSpace(rules) ? rules.height : 0.0;
    kept.view.follow = false;
    kept.view.x = kept.view.y = kept.view.span = 0.0;
}

} // namespace

/// In a wrapped world, the mean is taken from the first member, and again from that mean, to carry it across the seam.
Vec3 centreOf(const World& world, std::span<const std::uint32_t> members) {
    Vec3 centre = placeInSpace(world.particles, members.front());
    for (int pass = 0; pass < 2; ++pass) {
        Vec3 sum;
        for (const std::uint32_t index : members) {
            sum = sum + separationInSpace(world.rules, centre, placeInSpace(world.particles, index));
        }
        centre = centre + sum * (1.0 / static_cast<double>(members.size()));
    }
    return centre;
}

KeptCreature KeptCreature::named(std::string name) const {
    KeptCreature copy = *this;
    copy.origin.name = std::move(name);
    return copy;
}

double KeptCreature::extent() const {
    double farthest = 0.0;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        farthest = std::max(farthest, placeInSpace(world.particles, i).length());
    }
    return farthest;
}

World KeptCreature::alone() const {
    World plain = world;
    addToTable(genome() != nullptr ? *genome() : Genome{}, plain.rules);
    if (genome() != nullptr && hasFoodWeb(world.rules)) { // It keeps its size, though not its stretch.
        const Physique physique = physiqueOf(world.rules, world.ecosystem.living[0], world.particles.size());
        const double round =
            lengthsFor(world.rules, physique.along * physique.across * (physique.isSolid ? physique.across : 1.0));
        plain.rules.scale *= round;
        plain.rules.softening *= round;
        plain.rules.gain *= round / physique.bulk();
        plain.rules.maxSpeed *= physique.scale;
    }
    plain.rules.lifeCycle.enabled = false;
    plain.particles.creature.clear();
    plain.ecosystem = {};
    plain.history = {};
    return plain;
}

KeptCreature takeCreature(const World& world, const View& view, std::span<const std::uint32_t> members,
                          std::string name) {
    checkSize(members.size());
    KeptCreature kept{{.name = std::move(name)}, view, {.rules = world.rules}};
    World& own = kept.world;
    own.rules.attraction = driftedAttraction(world);
    own.rules.drift = 0.0;
    own.rules.land = {};
    for (ParticleType& type : own.rules.types) {
        type.spawn = {};
    }
    const Vec3 centre = centreOf(world, members);
    for (const std::uint32_t index : members) {
        Particle particle = world.particles.at(index);
        const Vec3 offset = separationInSpace(world.rules, centre, placeInSpace(world.particles, index));
        particle.id = own.nextId++;
        particle.x = representable(offset.x);
        particle.y = representable(offset.y);
        particle.z = representable(offset.z);
        own.particles.add(particle);
        ++own.rules.types[particle.type].spawn.count;
    }
    if (const Membership owner = world.particles.membership(members.front()); owner < kDust) {
        const CreatureId id = own.ecosystem.nextId++;
        const Individual& one = world.ecosystem.living[owner];
        own.ecosystem.living = {{.id = id,
                                 .founder = id,
                                 .family = id,
                                 .genome = one.genome,
                                 .situation = {.heading = one.situation.heading, .pitch = one.situation.pitch}}};
        own.particles.creature.assign(members.size(), 0);
    }
    fitTank(kept);
    return kept;
}

void validate(const KeptCreature& kept) {
    checkSize(kept.world.particles.size());
    if (const std::size_t count = kept.world.ecosystem.living.size(); count > 1) {
        throw Error(fmt::format("it holds {} creatures, but must hold one", count));
    }
}

} // namespace corpuscle

#include "explore/measures.hpp"

#include "analysis/creatures.hpp"
#include "explore/anatomy.hpp"
#include "model/rounding.hpp"
#include "step/life/feeding.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

namespace corpuscle {
namespace {

constexpr auto kMeasureInfos = std::to_array<MeasureInfo>({
    {&Measures::creatures, "creatures", 6.0, "How many creatures there are."},
    {&Measures::gathered, "gathered", 0.0, "The share of all particles, dust aside, that are in a creature."},
    {&Measures::largest, "largest", 0.0, "The share of all particles that are in the largest creature."},
    {&Measures::size, "size", 120.0, "The particles in a creature."},
    {&Measures::radius, "radius", 1.5, "The RMS distance of a creature's particles from its centre, in spacings."},
    {&Measures::organs, "organs", 4.0, "How many separate patches of one type a creature has."},
    {&Measures::layering, "layering", 0.0,
     "How much more often than by chance a particle's five nearest neighbours in its creature are of its own type."},
    {&Measures::nesting, "nesting", 0.0, "How well a particle's type tells its distance from the creature's centre."},
    {&Measures::elongation, "elongation", 0.0, "1 less the ratio of a creature's width to its length."},
    {&Measures::diversity, "diversity", 0.0, "How much two creatures differ in their mix of types."},
    {&Measures::speed, "speed", 3.0, "How far a creature travels, in spacings."},
    {&Measures::coherence, "coherence", 0.0, "A creature's speed as a share of the mean speed of its particles."},
    {&Measures::lasting, "lasting", 0.0, "The share of a creature's particles that stay together."},
});

std::vector<Body> bodiesOf(const World& world, const CreatureBodies& creatures) {
    std::vector<Body> bodies(creatures.all.size());
    const Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const std::uint32_t index = creatures.ofParticle[i]; index != kNoCreature) {
            bodies[index].push_back(
                {separationInSpace(world.rules, creatures.all[index].centre, placeInSpace(particles, i)),
                 velocityInSpace(particles, i).length(), particles.type[i]});
        }
    }
    return bodies;
}

/// The mean over pairs of the share of one creature that would have to change type to match the other.
double diversityOf(const std::vector<Body>& bodies, const std::vector<TypeMix>& mixes) {
    constexpr std::size_t kMostCompared = 256;
    double sum = 0.0;
    double weights = 0.0;
    for (std::size_t a = 0; a < std::min(bodies.size(), kMostCompared); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const auto weight = static_cast<double>(bodies[a].size() * bodies[b].size());
            for (std::size_t type = 0; type < kMaxTypes; ++type) {
                sum += weight * std::abs(mixes[a][type] - mixes[b][type]) / 2.0;
            }
            weights += weight;
        }
    }
    return weights > 0.0 ? sum / weights : 0.0;
}

/// Of the particles that were in a creature and still exist, the share that is in the largest piece of that creature.
double lastingOf(const World& earlier, const World& world, const CreatureBodies& creatures) {
    std::unordered_map<ParticleId, std::uint32_t> creatureNow;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        creatureNow[world.particles.id[i]] = creatures.ofParticle[i];
    }
    const CreatureBodies before = findCreatures(earlier);
    std::vector<std::map<std::uint32_t, std::size_t>> pieces(before.all.size());
    std::vector<std::size_t> largestPiece(before.all.size());
    const auto hasEnded = [&](std::uint32_t old) { // To divide or die is not to fall apart.
        return !earlier.ecosystem.living.empty() && !findLiving(world.ecosystem, earlier.ecosystem.living[old].id);
    };
    double members = 0.0;
    for (std::size_t i = 0; i < earlier.particles.size(); ++i) {
        const std::uint32_t old = before.ofParticle[i];
        const auto now = creatureNow.find(earlier.particles.id[i]);
        if (old == kNoCreature || now == creatureNow.end() || hasEnded(old)) {
            continue;
        }
        ++members;
        if (now->second != kNoCreature) {
            largestPiece[old] = std::max(largestPiece[old], ++pieces[old][now->second]);
        }
    }
    double together = 0.0;
    for (const std::size_t piece : largestPiece) {
        together += static_cast<double>(piece);
    }
    return members > 0.0 ? together / members : 0.0;
}

} // namespace

std::span<const MeasureInfo> measureInfos() {
    return kMeasureInfos;
}

Measures measure(const World& earlier, const World& world) {
    const CreatureBodies creatures = findCreatures(world);
    if (std::ranges::none_of(creatures.all, [](const CreatureBody& one) { return one.size >= kSmallestCreature; })) {
        return {};
    }
    const std::vector<Body> bodies = bodiesOf(world, creatures);
    const auto count = static_cast<double>(world.particles.size());
    const double members = count - static_cast<double>(std::ranges::count(creatures.ofParticle, kNoCreature));
    const auto dust = static_cast<double>(std::ranges::count(world.particles.creature, kDust));
    const double spacing = lengthsFor(world.rules, roomOf(world.rules) / count);
    const double time = static_cast<double>(world.step - earlier.step) * world.rules.dt;

    Measures measures{.creatures = static_cast<double>(bodies.size()),
                      .gathered = members / (count - dust),
                      .largest =
                          static_cast<double>(std::ranges::max(creatures.all, {}, &CreatureBody::size).size) / count};
    std::vector<TypeMix> mixes;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        const Body& body = bodies[index];
        const double weight = static_cast<double>(body.size()) / members;
        const double speed = creatures.all[index].velocity.length();
        const Anatomy anatomy = body.size() >= kSmallestCreature ? anatomyOf(body) : Anatomy{};
        measures.size += weight * static_cast<double>(body.size());
        measures.radius += weight * creatures.all[index].radius / spacing;
        measures.organs += weight * anatomy.organs;
        measures.layering += weight * anatomy.layering;
        measures.nesting += weight * anatomy.nesting;
        measures.elongation += weight * anatomy.elongation;
        measures.speed += weight * speed * time / spacing;
        measures.coherence += anatomy.bustle > 0.0 ? weight * speed / anatomy.bustle : 0.0;
        mixes.push_back(anatomy.mix);
    }
    measures.diversity = diversityOf(bodies, mixes);
    measures.lasting = lastingOf(earlier, world, creatures);
    constexpr std::uint64_t kRoundsFresh = 60;
    measures.hunted =
        static_cast<double>(std::ranges::count_if(
            world.ecosystem.living, [&](const Individual& one) { return wasBitten(world, one, kRoundsFresh); })) /
        measures.creatures;
    for (const MeasureInfo& info : kMeasureInfos) { // A table then holds them exactly, in few digits.
        measures.*info.member = toFourDigits(std::round(measures.*info.member * 1e4) / 1e4);
    }
    return measures;
}

} // namespace corpuscle

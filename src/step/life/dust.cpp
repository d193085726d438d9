#include "step/life/dust.hpp"

#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/physique.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/type_table.hpp"
#include "step/motion.hpp"

namespace corpuscle {
namespace {

constexpr double kBurstCoresPerRound = 0.5;

/// The rounds in which a burst slows by a factor of e.
constexpr double kBurstRounds = 5.0;

Random dustRandom(const World& world, ParticleId id) {
    return {world.seed, world.step, id, Purpose::Dust};
}

} // namespace

DustMotion::DustMotion(const Rules& rules)
    : land_(rules), wind_(rules.lifeCycle.wind * corePerRound(rules)),
      burst_(kBurstCoresPerRound * corePerRound(rules)),
      kept_(1.0 - 1.0 / (kBurstRounds * static_cast<double>(rules.lifeCycle.roundSteps))) {}

bool DustMotion::sendToSpring(World& world, std::size_t index) const {
    if (!world.rules.land.has(Terrain::Spring)) {
        return false;
    }
    Random random(world.seed, world.step, world.particles.id[index], Purpose::Spring);
    const auto place = land_.map()->springFor(world.rules, positionOf(world.particles, index), world.step, random);
    if (place) {
        setPosition(world.particles, index, *place);
    }
    return place.has_value();
}

void DustMotion::release(World& world, std::size_t index) const {
    sendToSpring(world, index);
    setVelocity(world.particles, index, polar(wind_, dustRandom(world, world.particles.id[index]).angle()));
    world.particles.creature[index] = kDust;
}

void DustMotion::scatter(World& world, std::size_t index, Vec2 centre) const {
    Particles& particles = world.particles;
    Random random = dustRandom(world, particles.id[index]);
    const Vec2 outward = separation(world.rules, centre, positionOf(particles, index));
    const double course = portable::atan2(outward.y, outward.x) + random.uniform(-1.0, 1.0);
    const double burst = sendToSpring(world, index) ? 0.0 : burst_;
    setVelocity(particles, index, polar(wind_ + burst * random.uniform(0.5, 1.0), course));
    particles.creature[index] = kDust;
}

void DustMotion::blow(const World& world, Particles& dust, std::size_t begin, std::size_t end) const {
    Ways ways(land_.map() != nullptr ? end - begin : 0); // Over land, they are gone all at once.
    for (std::size_t i = begin; i < end; ++i) {
        Vec2 velocity = velocityOf(dust, i);
        if (const double speed = velocity.length(); speed > kSmallestPositive) {
            velocity = velocity * (kept_ + (1.0 - kept_) * wind_ / speed);
        } else { // It was at rest, and has no course to keep.
            velocity = polar(wind_, dustRandom(world, dust.id[i]).angle());
        }
        dust.vx[i] = static_cast<float>(velocity.x);
        dust.vy[i] = static_cast<float>(velocity.y);
        if (ways.x.empty()) {
            land_.moveBy(world.rules, dust, i, velocity * world.rules.dt);
        } else {
            ways.set(i - begin, velocity * world.rules.dt);
        }
    }
    if (const Flow* flow = land_.flow()) {
        for (std::size_t i = begin; i < end; ++i) {
            ways.set(i - begin, (velocityOf(dust, i) + flow->at(positionOf(dust, i))) * world.rules.dt);
        }
    }
    moveAll(world.rules, ways, dust, begin);
}

double DustMotion::freshness(Vec2 velocity) const {
    return kUnitInterval.clamp((velocity.length() - wind_) / burst_);
}

void separateDust(const Particles& all, Particles& rest, Particles& dust) {
    resize(rest, 0);
    resize(dust, 0);
    // A step leaves the dust last, so there are seldom more than two runs.
    for (std::size_t begin = 0, end = 0; begin < all.size(); begin = end) {
        const bool isDust = all.membership(begin) == kDust;
        while (end < all.size() && (all.membership(end) == kDust) == isDust) {
            ++end;
        }
        appendRows(all, isDust ? dust : rest, begin, end);
    }
    rest.creature.resize(rest.size(), kFree);
}

} // namespace corpuscle

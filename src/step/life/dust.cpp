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

/// A velocity whose level part has this angle. In space it rises or sinks at random, so that all ways are alike.
Vec3 courseOf(const Rules& rules, double speed, double angle, Random& random) {
    const double up = inSpace(rules) ? random.uniform(-1.0, 1.0) : 0.0;
    return lifted(polar(speed * std::sqrt(1.0 - up * up), angle), speed * up);
}

Vec3 anyCourse(const World& world, ParticleId id, double speed) {
    Random random = dustRandom(world, id);
    const double angle = random.angle();
    return courseOf(world.rules, speed, angle, random);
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
    setVelocityInSpace(world.particles, index, anyCourse(world, world.particles.id[index], wind_));
    world.particles.creature[index] = kDust;
}

void DustMotion::scatter(World& world, std::size_t index, Vec3 centre) const {
    Particles& particles = world.particles;
    Random random = dustRandom(world, particles.id[index]);
    const Vec3 outward = separationInSpace(world.rules, centre, placeInSpace(particles, index));
    const double course = portable::atan2(outward.y, outward.x) + random.uniform(-1.0, 1.0);
    const double burst = sendToSpring(world, index) ? 0.0 : burst_;
    const double speed = wind_ + burst * random.uniform(0.5, 1.0);
    setVelocityInSpace(particles, index, courseOf(world.rules, speed, course, random));
    particles.creature[index] = kDust;
}

void DustMotion::blow(const World& world, Particles& dust, std::size_t begin, std::size_t end) const {
    Ways ways(land_.map() != nullptr ? end - begin : 0); // Over land, they are gone all at once.
    for (std::size_t i = begin; i < end; ++i) {
        Vec3 velocity = velocityInSpace(dust, i);
        if (const double speed = velocity.length(); speed > kSmallestPositive) {
            velocity = velocity * (kept_ + (1.0 - kept_) * wind_ / speed);
        } else { // It was at rest, and has no course to keep.
            velocity = anyCourse(world, dust.id[i], wind_);
        }
        dust.vx[i] = static_cast<float>(velocity.x);
        dust.vy[i] = static_cast<float>(velocity.y);
        if (!dust.z.empty()) { // Land does nothing along z.
            dust.vz[i] = static_cast<float>(velocity.z);
            dust.z[i] = static_cast<float>(dust.z[i] + velocity.z * world.rules.dt);
        }
        const Vec2 way = velocity.flat() * world.rules.dt;
        ways.x.empty() ? land_.moveBy(world.rules, dust, i, lifted(way)) : ways.set(i - begin, way);
    }
    if (const Flow* flow = land_.flow()) {
        for (std::size_t i = begin; i < end; ++i) {
            ways.set(i - begin, (velocityOf(dust, i) + flow->at(positionOf(dust, i))) * world.rules.dt);
        }
    }
    moveAll(world.rules, ways, dust, begin);
}

double DustMotion::freshness(Vec3 velocity) const {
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

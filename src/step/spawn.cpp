#include "step/spawn.hpp"

#include "history/breaches.hpp"
#include "model/bodies.hpp"
#include "model/land/land_map.hpp"
#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/physique.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/life/founding.hpp"
#include "step/life/life_cycle.hpp"
#include "step/patterns.hpp"

#include <utility>

namespace corpuscle {
namespace {

Body spawnBody(const World& world, TypeIndex type, ParticleId id) {
    const ParticleType& kind = world.rules.types[type];
    const Spawn& spawn = kind.spawn;
    Random random(world.seed, world.step, id, Purpose::Spawn);

    constexpr int kTriesBesideRock = 32; // One that is still in it comes out in the next step.
    const Landscape land(world.rules);
    Vec2 offset = drawOffset(world, type, random);
    for (int tried = 0; tried < kTriesBesideRock && !land.isOpen(Vec2{spawn.x, spawn.y} + offset, {}); ++tried) {
        offset = drawOffset(world, type, random);
    }
    const Vec2 jitter = spawn.isRound ? inDisc(random, spawn.speed) : inBox(random, {spawn.speed, spawn.speed});
    Vec2 velocity = Vec2{spawn.vx, spawn.vy} + jitter;
    if (spawn.spin != 0.0) {
        velocity =
            velocity + Vec2{-offset.y, offset.x} * (spawn.spin * orbitalRate(world.rules, spawn, offset.length()));
    }
    constexpr double kLeastMassShare = 0.05;
    const double massShare =
        kind.massSpread > 0.0 ? std::max(kLeastMassShare, 1.0 + kind.massSpread * random.normal()) : 1.0;

    Body body{lifted(Vec2{spawn.x, spawn.y} + offset), lifted(velocity), kind.mass * massShare};
    if (inSpace(world.rules)) { // These draws come last, so that a plane's stay as they are.
        body.position = Vec3{spawn.x, spawn.y, spawn.z} + deepened(world.rules, spawn, offset, random);
        const double room =
            spawn.isRound ? std::sqrt(std::max(0.0, spawn.speed * spawn.speed - dot(jitter, jitter))) : spawn.speed;
        body.velocity.z = spawn.vz + random.uniform(-room, room);
    }
    return body;
}

} // namespace

void liftFrom(World& world, std::size_t first) {
    const double little = std::min(world.rules.depth, meanCoreDistance(world.rules));
    Particles& particles = world.particles;
    for (std::size_t i = first; i < particles.size(); ++i) {
        const double half = (particles.membership(i) == kDust ? 0.95 * world.rules.depth : little) / 2.0;
        particles.z[i] +=
            representable(Random(world.seed, world.step, particles.id[i], Purpose::Lift).uniform(-half, half));
    }
}

Particle spawnParticle(const World& world, TypeIndex type, ParticleId id) {
    return particleOf(spawnBody(world, type, id), id, type);
}

void spawnParticles(World& world, TypeIndex type, std::size_t count) {
    const std::size_t first = world.particles.size();
    const std::size_t end = std::min(first + count, std::max(first, kMaxParticles));
    const Landscape held(world.rules);
    resize(world.particles, end);
    fitColumns(world.rules, world.particles);
    for (std::size_t index = first; index < end; ++index) {
        world.particles.id[index] = world.nextId;
        world.particles.type[index] = type;
        setBody(world.particles, index, spawnBody(world, type, world.nextId++));
    }
    applyBoundary(world, world.particles, first, end);
}

void adoptRules(World& world, const Rules& rules) {
    const bool gainsWeb = hasFoodWeb(rules) && !hasFoodWeb(world.rules);
    const Rules old = std::exchange(world.rules, rules);
    const std::vector<ParticleType>& before = old.types;
    Particles& particles = world.particles;
    fitColumns(rules, particles);
    if (inSpace(rules) && !inSpace(old)) {
        liftFrom(world, 0);
    }
    if (!rules.lifeCycle.enabled) {
        clearLife(world);
    } else if (gainsWeb) {
        giveWebGenes(world);
    }
    noteNewLand(world, old);
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const TypeIndex type = particles.type[i];
        const double mass = world.rules.types.at(type).mass;
        const bool needsMass = particles.mass[i] == 0.0F && world.rules.law != Law::None;
        if (mass != before[type].mass || needsMass) {
            Body body = bodyAt(particles, i);
            body.mass = needsMass || before[type].mass == 0.0 ? mass : body.mass * (mass / before[type].mass);
            setBody(particles, i, body);
        }
    }
}

World spawnWorld(const Rules& rules, std::uint64_t seed) {
    validate(rules);
    World world{.rules = rules, .seed = seed};
    const Landscape held(rules);
    forEachColumn([&](auto column) { column.of(world.particles).reserve(column.isOptional ? 0 : spawnCount(rules)); });
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        spawnParticles(world, static_cast<TypeIndex>(type), rules.types[type].spawn.count);
    }
    return world;
}

bool isAsSpawned(const World& world, std::uint64_t seed) {
    return world.step == 0 && world.particles.size() == spawnCount(world.rules) &&
           world == spawnWorld(world.rules, seed);
}

void Provenance::noteChange(const Scene& before, const Scene& after) {
    Rules rules = before.rules;
    for (std::size_t type = 0; type < std::min(rules.types.size(), after.rules.types.size()); ++type) {
        rules.types[type].name = after.rules.types[type].name;
        rules.types[type].color = after.rules.types[type].color;
    }
    holds_ = holds_ && rules == after.rules && before.seed == after.seed;
}

} // namespace corpuscle

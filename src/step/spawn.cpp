#include "step/spawn.hpp"

#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"

namespace corpuscle {
namespace {

/// The `orbits` pattern is a Kuzmin disc, whose pull has a closed form. It is cut off at this many scale lengths.
constexpr double kDiscScaleLengths = 3.0;

/// The share of an endless Kuzmin disc's mass that lies inside the cut.
double discMassShare() {
    return 1.0 - 1.0 / std::hypot(1.0, kDiscScaleLengths);
}

double patternRadius(const Rules& rules, const Spawn& spawn) {
    return spawn.radius > 0.0 ? spawn.radius : std::min(rules.width, rules.height) / 2.0;
}

Vec2 inBox(Random& random, Vec2 half) {
    return {random.uniform(-half.x, half.x), random.uniform(-half.y, half.y)};
}

/// A place in the type's pattern, from the pattern's centre.
Vec2 drawOffset(const World& world, TypeIndex type, Random& random) {
    const Rules& rules = world.rules;
    const Spawn& spawn = rules.types[type].spawn;
    const double radius = patternRadius(rules, spawn);
    const Vec2 half = spawn.radius > 0.0 ? Vec2{radius, radius} : Vec2{rules.width / 2.0, rules.height / 2.0};
    const auto types = static_cast<double>(rules.types.size());
    switch (spawn.pattern) {
    case Pattern::Uniform:
        return inBox(random, half);
    case Pattern::Point:
        break;
    case Pattern::Disc:
        return inDisc(random, radius);
    case Pattern::Ring: {
        const double distance = radius * random.uniform(0.85, 1.0);
        return polar(distance, random.angle());
    }
    case Pattern::Spiral: { // Each type has an arm of its own, which winds once round.
        const double along = std::sqrt(random.uniform());
        const Vec2 onArm = polar(0.95 * radius * along, 2.0 * std::numbers::pi * (along + type / types));
        return onArm + inDisc(random, 0.05 * radius);
    }
    case Pattern::Stripes: { // The types take turns across the width, twice over.
        const auto repeat = static_cast<double>(random.below(2));
        const double across = (repeat + (type + random.uniform()) / types) / 2.0;
        return {half.x * (2.0 * across - 1.0), random.uniform(-half.y, half.y)};
    }
    case Pattern::Clusters: {
        constexpr std::size_t kClusters = 5;
        Random centre(world.seed, random.below(kClusters), type, Purpose::ClusterCentre);
        return inBox(centre, half * 0.88) + inDisc(random, 0.12 * radius);
    }
    case Pattern::Orbits: {
        const double outside = 1.0 - random.uniform() * discMassShare();
        const double distance = radius / kDiscScaleLengths * std::sqrt(1.0 / (outside * outside) - 1.0);
        return polar(distance, random.angle());
    }
    }
    return {};
}

/// The angular speed of a circular orbit, under the gravity of all types that share this centre. Softening acts on a
/// Kuzmin disc exactly as a longer scale length does. Patterns other than `point` are taken to be such a disc.
double orbitalRate(const Rules& rules, const Spawn& spawn, double distance) {
    double squaredRate = 0.0;
    for (const ParticleType& other : rules.types) {
        if (other.spawn.x != spawn.x || other.spawn.y != spawn.y) {
            continue;
        }
        const bool isPoint = other.spawn.pattern == Pattern::Point;
        const double mass = other.mass * static_cast<double>(other.spawn.count) / (isPoint ? 1.0 : discMassShare());
        const double scaleLength = isPoint ? 0.0 : patternRadius(rules, other.spawn) / kDiscScaleLengths;
        if (const double softened = std::hypot(distance, scaleLength + rules.softening); softened > 0.0) {
            squaredRate += rules.g * mass / (softened * softened * softened);
        }
    }
    return std::sqrt(std::max(0.0, squaredRate));
}

} // namespace

Vec2 inDisc(Random& random, double radius) {
    const double distance = radius * std::sqrt(random.uniform());
    return polar(distance, random.angle());
}

Particle spawnParticle(const World& world, TypeIndex type, ParticleId id) {
    const ParticleType& kind = world.rules.types[type];
    const Spawn& spawn = kind.spawn;
    Random random(world.seed, world.step, id, Purpose::Spawn);

    const Vec2 offset = drawOffset(world, type, random);
    Vec2 velocity = Vec2{spawn.vx, spawn.vy} + inBox(random, {spawn.speed, spawn.speed});
    if (spawn.spin != 0.0) {
        velocity =
            velocity + Vec2{-offset.y, offset.x} * (spawn.spin * orbitalRate(world.rules, spawn, offset.length()));
    }
    constexpr double kLeastMassShare = 0.05;
    const double massShare =
        kind.massSpread > 0.0 ? std::max(kLeastMassShare, 1.0 + kind.massSpread * random.normal()) : 1.0;

    return {.id = id,
            .type = type,
            .x = representable(spawn.x + offset.x),
            .y = representable(spawn.y + offset.y),
            .vx = representable(velocity.x),
            .vy = representable(velocity.y),
            .mass = representableMass(kind.mass * massShare)};
}

void spawnParticles(World& world, TypeIndex type, std::size_t count) {
    const std::size_t first = world.particles.size();
    const std::size_t end = std::min(first + count, std::max(first, kMaxParticles));
    resize(world.particles, end);
    for (std::size_t index = first; index < end; ++index) {
        world.particles.set(index, spawnParticle(world, type, world.nextId++));
    }
    applyBoundary(world, world.particles, first, end);
}

void followTypeMasses(World& world, const std::vector<ParticleType>& before) {
    Particles& particles = world.particles;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const TypeIndex type = particles.type[i];
        particles.mass[i] =
            representableMass(particles.mass[i] * (world.rules.types.at(type).mass / before[type].mass));
    }
}

World spawnWorld(const Rules& rules, std::uint64_t seed) {
    validate(rules);
    World world{.rules = rules, .seed = seed};
    forEachColumn([&](auto column) { (world.particles.*column).reserve(spawnCount(rules)); });
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        spawnParticles(world, static_cast<TypeIndex>(type), rules.types[type].spawn.count);
    }
    return world;
}

} // namespace corpuscle

#include "step/patterns.hpp"

#include "model/portable_math.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace corpuscle {
namespace {

/// The `orbits` pattern is a Kuzmin disc, whose pull has a closed form. It is cut off at this many scale lengths.
constexpr double kDiscScaleLengths = 3.0;

/// The share of an endless Kuzmin disc's mass that lies inside the cut.
double discMassShare() {
    return 1.0 - 1.0 / Vec2{1.0, kDiscScaleLengths}.length();
}

double patternRadius(const Rules& rules, const Spawn& spawn) {
    return spawn.radius > 0.0 ? spawn.radius : std::min(rules.width, rules.height) / 2.0;
}

/// In the middle `share` of one cell of a board, which has `side` cells each way.
Vec2 inCell(Vec2 half, std::size_t side, std::size_t column, std::size_t row, double share, Random& random) {
    const Vec2 cell = half * (1.0 / static_cast<double>(side));
    const Vec2 centre{cell.x * static_cast<double>(2 * column + 1), cell.y * static_cast<double>(2 * row + 1)};
    return centre - half + inBox(random, cell * share);
}

} // namespace

Vec2 inDisc(Random& random, double radius) {
    const double distance = radius * std::sqrt(random.uniform());
    return polar(distance, random.angle());
}

Vec2 inBox(Random& random, Vec2 half) {
    return {random.uniform(-half.x, half.x), random.uniform(-half.y, half.y)};
}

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
    case Pattern::Target: { // Each type has a ring of its own.
        const double distance = radius * (type + random.uniform(0.6, 1.0)) / types;
        return polar(distance, random.angle());
    }
    case Pattern::Wedges: {
        const double distance = radius * std::sqrt(random.uniform());
        return polar(distance, 2.0 * std::numbers::pi * (type + random.uniform()) / types);
    }
    case Pattern::Checkers: { // The types take turns along each row, which starts two types on from the last.
        const std::size_t side = rules.types.size() * (rules.types.size() < 4 ? 3 : 1);
        const std::size_t row = random.below(side);
        const std::size_t shift = rules.types.size() > 2 ? 2 * row : row;
        const std::size_t column = (type + shift + rules.types.size() * random.below(3)) % side;
        return inCell(half, side, column, row, 1.0, random);
    }
    case Pattern::Grid: {
        constexpr std::size_t kSide = 6;
        const std::size_t cell = random.below(kSide * kSide);
        return inCell(half, kSide, cell % kSide, cell / kSide, 0.3, random);
    }
    case Pattern::Waves: {
        const double along = random.uniform(-1.0, 1.0);
        const double up = 2.0 * (type + random.uniform(0.3, 0.7)) / types - 1.0;
        return {half.x * along, half.y * (0.85 * up + 0.15 * portable::sin(3.0 * std::numbers::pi * along))};
    }
    case Pattern::Cross: {
        const Vec2 inBar = inBox(random, {1.0, 0.1});
        return random.below(2) == 0 ? Vec2{half.x * inBar.x, half.y * inBar.y}
                                    : Vec2{half.x * inBar.y, half.y * inBar.x};
    }
    case Pattern::Frame: {
        const Vec2 onSide = Vec2{0.0, 0.78} + inBox(random, {0.85, 0.07});
        const Vec2 place = turned(onSide, std::numbers::pi / 2.0 * static_cast<double>(random.below(4)));
        return {half.x * place.x, half.y * place.y};
    }
    case Pattern::Petals: { // Each type is a disc, and they stand in a circle.
        const double petal = radius / (1.0 + 1.15 / portable::sin(std::numbers::pi / std::max(types, 2.0)));
        return polar(radius - petal, 2.0 * std::numbers::pi * type / types) + inDisc(random, petal);
    }
    }
    return {};
}

Vec3 deepened(const Rules& rules, const Spawn& spawn, Vec2 offset, Random& random) {
    constexpr double kThinness = 0.02;
    const double radius = patternRadius(rules, spawn);
    const double half = spawn.radius > 0.0 ? std::min(radius, rules.depth / 2.0) : rules.depth / 2.0;
    if (spawn.pattern == Pattern::Point) {
        return lifted(offset);
    }
    if (spawn.spin != 0.0 || spawn.pattern == Pattern::Orbits) {
        return lifted(offset, kThinness * half * random.normal());
    }
    if (spawn.pattern != Pattern::Disc) {
        return lifted(offset, random.uniform(-half, half));
    }
    const double up =
        random.uniform(-1.0, 1.0); // The share of the radius goes with a cube root in place of a square root.
    const double share = portable::pow(dot(offset, offset) / (radius * radius), 1.0 / 3.0);
    return lifted(directionOf(offset) * (radius * share * std::sqrt(1.0 - up * up)), half * share * up);
}

/// Softening acts on a Kuzmin disc exactly as a longer scale length does. Patterns other than `point` are taken to be
/// such a disc.
double orbitalRate(const Rules& rules, const Spawn& spawn, double distance) {
    double squaredRate = 0.0;
    for (const ParticleType& other : rules.types) {
        if (other.spawn.x != spawn.x || other.spawn.y != spawn.y) {
            continue;
        }
        const bool isPoint = other.spawn.pattern == Pattern::Point;
        const double mass = other.mass * static_cast<double>(other.spawn.count) / (isPoint ? 1.0 : discMassShare());
        const double scaleLength = isPoint ? 0.0 : patternRadius(rules, other.spawn) / kDiscScaleLengths;
        if (const double softened = Vec2{distance, scaleLength + rules.softening}.length(); softened > 0.0) {
            squaredRate += rules.g * mass / (softened * softened * softened);
        }
    }
    return std::sqrt(std::max(0.0, squaredRate));
}

} // namespace corpuscle

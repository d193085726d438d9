#include "step/collisions/overlaps.hpp"

#include "model/type_table.hpp"
#include "step/collisions/contact.hpp"
#include "step/motion.hpp"

#include <bit>
#include <numeric>

namespace corpuscle {

std::vector<Overlaps::Pair> Overlaps::find(const Rules& rules, const Particles& particles, const Workers& workers) {
    if (!isFinite(particles, 0, particles.size())) { // The step is about to fail.
        return {};
    }
    boxes_.resize(particles.size());
    for (std::uint32_t i = 0; i < particles.size(); ++i) {
        boxes_[i] = sweptBox(particles, i, representable(radiusOf(rules, particles.mass[i])), 0.0F, 0.0F);
    }
    index_.build(rules, boxes_);
    const Landscape land(rules);
    return index_.collect<Pair>(workers, [&](const SweptBox& box, const BoxIndex::Search& search, auto& found) {
        search.forEachOverlap(rules, box, kLooksForEachBounce * search.share, [&](const SweptBox& other) {
            const Vec3 way =
                separationInSpace(rules, placeInSpace(particles, box.owner), placeInSpace(particles, other.owner));
            const double reach =
                radiusOf(rules, particles.mass[box.owner]) + radiusOf(rules, particles.mass[other.owner]);
            if (way != Vec3{} && dot(way, way) < reach * reach &&
                land.isOpen(positionOf(particles, box.owner), way.flat())) {
                found.push_back({box.owner, other.owner});
            }
            return true;
        });
    });
}

int Overlaps::substeps(const Rules& rules, const Particles& particles, const Workers& workers) {
    // A substep's share of the time in which two discs would fall through the distance between their centres.
    constexpr double kShareOfFall = 0.04;
    constexpr double kMostForTouching = 8.0;
    // Discs that start deep in each other need far more, for a few steps. This many particles times substeps are spent.
    constexpr double kMostWork = 32768.0;
    constexpr double kMostForOverlapping = 256.0;

    if (rules.g == 0.0 || rules.drag > 0.0 || particles.empty()) { // Drag takes away what little error is left.
        return 1;
    }
    const auto neededAt = [&](double distance, double mass) {
        const double softened = Vec2{distance, rules.softening}.length();
        return mass > 0.0 ? rules.dt * std::sqrt(std::abs(rules.g) * mass / softened) / softened / kShareOfFall : 1.0;
    };
    const auto count = static_cast<double>(particles.size());
    const double meanMass = std::accumulate(particles.mass.begin(), particles.mass.end(), 0.0) / count;
    double needed = std::min(neededAt(2.0 * radiusOf(rules, meanMass), 2.0 * meanMass), kMostForTouching);
    for (const auto [a, b] : find(rules, particles, workers)) {
        needed = std::max(
            needed, neededAt(separationInSpace(rules, placeInSpace(particles, a), placeInSpace(particles, b)).length(),
                             double{particles.mass[a]} + particles.mass[b]));
    }
    const double most = std::clamp(kMostWork / count, kMostForTouching, kMostForOverlapping);
    // A power of two seldom changes, and each change costs a little energy.
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::min(needed, most)))));
}

void Overlaps::bounce(const Rules& rules, std::vector<Vec3>& before, Particles& particles, const Workers& workers) {
    const auto halfway = [&](std::uint32_t i) {
        return Body{placeInSpace(particles, i), (before[i] + velocityInSpace(particles, i)) * 0.5, particles.mass[i]};
    };
    const auto turn = [&](std::uint32_t i, Vec3 change) {
        before[i] = before[i] + change;
        setVelocityInSpace(particles, i, velocityInSpace(particles, i) + change);
    };
    for (const auto [a, b] : find(rules, particles, workers)) {
        const Body first = halfway(a);
        const Body second = halfway(b);
        if (const Vec3 way = separationInSpace(rules, first.position, second.position);
            dot(way, second.velocity - first.velocity) < 0.0) {
            const Vec3 change = bouncePerMass(first, second, way);
            turn(a, change * second.mass);
            turn(b, change * -first.mass);
        }
    }
}

} // namespace corpuscle

#include "bench/measure.hpp"

#include "model/genome.hpp"
#include "model/physique.hpp"
#include "model/random.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "step/forces/force_curve.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// The sample holds about this many pairs, within the two limits on its particles.
constexpr std::size_t kSampledPairs = 50'000'000;
constexpr std::size_t kFewestSampled = 100;
constexpr std::size_t kMostSampled = 1000;

Vec3 exactForceOn(const World& world, std::size_t receiver, double range) {
    const Rules& rules = world.rules;
    const Particles& particles = world.particles;
    const Membership owner = particles.membership(receiver);
    std::vector<std::vector<std::pair<Vec3, bool>>> neighbours(rules.types.size()); // The way, and whether it is kin.
    const bool goesByBody = hasFoodWeb(rules) && !world.ecosystem.living.empty();
    const Physique physique = owner < kDust
                                  ? physiqueOf(rules, world.ecosystem.living[owner],
                                               static_cast<std::size_t>(std::ranges::count(particles.creature, owner)))
                                  : Physique{};
    Vec3 force;
    for (std::size_t source = 0; source < particles.size() && owner != kDust; ++source) {
        const Vec3 d = separationInSpace(rules, placeInSpace(particles, receiver), placeInSpace(particles, source));
        const double squared = dot(d, d);
        if (squared == 0.0 || particles.membership(source) == kDust) {
            continue;
        }
        const bool isKin = particles.membership(source) == owner;
        if (const Vec3 own = physique.toOwn(d); own.length() < range && (isKin || !goesByBody)) {
            neighbours[particles.type[source]].emplace_back(own, isKin);
        }
        if (rules.g != 0.0) {
            const double p = std::sqrt(squared + rules.softening * rules.softening);
            force = force + d * (rules.g * particles.mass[receiver] * particles.mass[source] / (p * p * p));
        }
    }
    World table{.rules = rules, .seed = world.seed, .step = world.step};
    addToTable(owner < kDust ? world.ecosystem.living[owner].genome : Genome{}, table.rules);
    for (std::size_t type = 0; type < neighbours.size(); ++type) {
        std::vector<float> distances(neighbours[type].size());
        std::ranges::transform(neighbours[type], distances.begin(),
                               [](const auto& neighbour) { return static_cast<float>(neighbour.first.length()); });
        const std::vector<float> pulls =
            forceCurve(table, {particles.type[receiver], static_cast<TypeIndex>(type)}, distances);
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            const auto [way, isKin] = neighbours[type][i];
            const double pull = isKin || pulls[i] < 0.0F ? pulls[i] : -rules.lifeCycle.rivalry * pulls[i];
            force = force + physique.toWorld(way) * (pull / distances[i] / physique.bulk());
        }
    }
    return force;
}

} // namespace

double sampledForceError(const World& world, const Forces& forces) {
    const std::size_t count = world.particles.size();
    if (count == 0) {
        return 0.0;
    }
    const std::size_t samples = std::min(count, std::clamp(kSampledPairs / count, kFewestSampled, kMostSampled));
    const double range = longestPairRange(world.rules);
    Random random(world.seed, 0, 0, Purpose::User);
    double error = 0.0;
    double size = 0.0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const std::size_t i = samples == count ? sample : random.below(count);
        const Vec3 exact = exactForceOn(world, i, range);
        error =
            std::hypot(error, (Vec3{forces.x[i], forces.y[i], forces.z.empty() ? 0.0F : forces.z[i]} - exact).length());
        size = std::hypot(size, exact.length());
    }
    return size > 0.0 ? error / size : error;
}

} // namespace corpuscle

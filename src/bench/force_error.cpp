#include "bench/force_error.hpp"

#include "sim/forces/force_curve.hpp"
#include "sim/geometry.hpp"
#include "sim/random.hpp"
#include "sim/type_table.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// The sample holds about this many pairs, within the two limits on its particles.
constexpr std::size_t kSampledPairs = 50'000'000;
constexpr std::size_t kFewestSampled = 100;
constexpr std::size_t kMostSampled = 1000;

Vec2 exactForceOn(const World& world, std::size_t receiver, double range) {
    const Rules& rules = world.rules;
    const Particles& particles = world.particles;
    std::vector<std::vector<Vec2>> separations(rules.types.size());
    Vec2 force;
    for (std::size_t source = 0; source < particles.size(); ++source) {
        const Vec2 d = separation(rules, positionOf(particles, receiver), positionOf(particles, source));
        const double squared = d.x * d.x + d.y * d.y;
        if (squared > 0.0 && squared < range * range) {
            separations[particles.type[source]].push_back(d);
        }
        if (squared > 0.0 && rules.g != 0.0) {
            const double p = std::sqrt(squared + rules.softening * rules.softening);
            force = force + d * (rules.g * particles.mass[receiver] * particles.mass[source] / (p * p * p));
        }
    }
    for (std::size_t type = 0; type < separations.size(); ++type) {
        std::vector<float> distances(separations[type].size());
        std::ranges::transform(separations[type], distances.begin(),
                               [](Vec2 d) { return static_cast<float>(d.length()); });
        const std::vector<float> pulls =
            forceCurve(world, {particles.type[receiver], static_cast<TypeIndex>(type)}, distances);
        for (std::size_t i = 0; i < pulls.size(); ++i) {
            force = force + separations[type][i] * (double{pulls[i]} / distances[i]);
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
        const Vec2 exact = exactForceOn(world, i, range);
        error = std::hypot(error, (Vec2{forces.x[i], forces.y[i]} - exact).length());
        size = std::hypot(size, exact.length());
    }
    return size > 0.0 ? error / size : error;
}

} // namespace corpuscle

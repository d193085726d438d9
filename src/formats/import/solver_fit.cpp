#include "formats/import/solver_fit.hpp"

#include "model/bodies.hpp"
#include "model/parameters.hpp"
#include "model/portable_math.hpp"
#include "model/rounding.hpp"
#include "text/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

/// Enough for a star, its planets and their large moons.
constexpr std::size_t kFew = 16;
/// The share of the mass whose pull may be left out.
constexpr double kSlightShare = 0.01;
/// A larger cluster soon forms binaries, whose substeps all its bodies must share.
constexpr std::size_t kMostInPreciseCluster = 32;
/// Pairs times substeps, which the precise solver gets through in about 40 ms.
constexpr double kMostWorkInStep = 4e5;

double massOf(std::span<const Body> bodies) {
    return std::accumulate(bodies.begin(), bodies.end(), 0.0,
                           [](double sum, const Body& body) { return sum + body.mass; });
}

/// The bodies are sorted, and the first `sources` have mass. The factors for substeps are measured on belts and discs.
bool isQuickWhenPrecise(std::span<const Body> bodies, std::size_t sources, double dt) {
    const double pairs =
        static_cast<double>(sources) * (static_cast<double>(bodies.size()) - 0.5 * static_cast<double>(sources));
    if (pairs > kMostWorkInStep) {
        return false;
    }
    std::vector<double> rates; // At which each pair crosses its distance.
    for (std::size_t i = 0; i < sources; ++i) {
        for (const Body& other : bodies.subspan(i + 1)) {
            const double apart = (other.position - bodies[i].position).length();
            rates.push_back(apart > 0.0 ? (other.velocity - bodies[i].velocity).length() / apart : HUGE_VAL);
        }
    }
    // The fastest pair decides the substeps, but it is a matter of chance. The tenth tells what is usual.
    std::ranges::nth_element(rates, rates.begin() + 9, std::greater());
    // Bodies also draw each other into close passes, as often as their Hill spheres meet.
    const double mass = massOf(bodies);
    double hillRadii = 0.0;
    for (const Body& body : bodies.first(sources).subspan(kFew)) {
        hillRadii += portable::pow(body.mass / mass, 1.0 / 3.0);
    }
    return pairs * (15.0 * rates[9] * dt + 2.0 * hillRadii * hillRadii) <= kMostWorkInStep;
}

/// The harmonic mean of the distances between bodies, by their masses. They are sorted, and a sample stands for the
/// lighter ones.
double sizeOf(std::span<const Body> bodies) {
    constexpr std::size_t kSample = 300;
    std::vector<Body> sample;
    for (std::size_t i = 0, stride = 1; i < bodies.size(); i += stride) {
        stride = i < kFew ? 1 : 1 + bodies.size() / kSample;
        sample.emplace_back(bodies[i]).mass *= static_cast<double>(stride);
    }
    double weights = 0.0;
    double potential = 0.0;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        for (const Body& other : std::span(sample).first(i)) {
            if (const double apart = (other.position - sample[i].position).length(); apart > 0.0) {
                weights += other.mass * sample[i].mass;
                potential += other.mass * sample[i].mass / apart;
            }
        }
    }
    return potential > 0.0 ? weights / potential : 1.0;
}

/// How near any body will come to the first, if nothing else pulls on it.
double closestApproach(std::span<const Body> bodies, double g) {
    const double gravity = g * bodies.front().mass;
    double closest = HUGE_VAL;
    for (const Body& body : bodies.subspan(1)) {
        const Vec3 way = body.position - bodies.front().position;
        const Vec3 velocity = body.velocity - bodies.front().velocity;
        const double semiLatus = dot(cross(way, velocity), cross(way, velocity)) / gravity;
        const double inverseAxis = 2.0 / way.length() - dot(velocity, velocity) / gravity;
        closest = std::min(closest, semiLatus / (1.0 + std::sqrt(std::max(0.0, 1.0 - semiLatus * inverseAxis))));
    }
    return closest;
}

/// The softening changes a cluster's energy by about 1%, and no body crosses it or falls through it in a step.
void soften(std::span<const Body> bodies, Scene& scene) {
    constexpr double kStepsInFall = 7.5;
    constexpr double kMostSpeedUp = 10.0;
    Rules& rules = scene.rules;
    const double g = rules.g == 0.0 ? 1.0 : std::abs(rules.g);
    const double size = sizeOf(bodies);
    const double mass = massOf(bodies);
    const double heaviest = bodies.front().mass;
    const double usualDt = 0.002 * size * std::sqrt(size / (g * mass));
    // In a cluster, the softening grows to spare the step. Round a sun, that would bend every orbit.
    const bool hasSun = heaviest > 0.5 * mass;
    const double fallTime = kStepsInFall * usualDt;
    const double softening =
        std::max(0.01 * size, hasSun ? 0.0 : portable::pow(g * heaviest * fallTime * fallTime, 1.0 / 3.0));
    const double closest = std::max(softening, hasSun ? closestApproach(bodies, g) : 0.0);
    const double dt = std::min(usualDt, closest * std::sqrt(closest / (g * heaviest)) / kStepsInFall);
    rules.method = Method::Auto;
    rules.softening = kPositive.clamp(toFourDigits(softening));
    rules.dt = kPositive.clamp(toFourDigits(dt));
    scene.view.stepsPerSecond *= std::round(std::min(kMostSpeedUp, 2.0 * usualDt / dt)); // These steps are cheap.
}

} // namespace

void fitSolver(ParticleTable& table, Scene& scene) {
    Rules& rules = scene.rules;
    Particles& particles = table.particles;
    std::vector<Body> bodies(particles.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        bodies[i] = bodyAt(particles, i);
    }
    std::ranges::stable_sort(bodies, std::greater(), &Body::mass);
    const auto sources = static_cast<std::size_t>(std::ranges::find(bodies, 0.0, &Body::mass) - bodies.begin());
    rules.method = Method::Precise;
    if (sources <= kMostInPreciseCluster) {
        return;
    }
    const double mass = massOf(bodies);
    const bool hasRulers = massOf(std::span(bodies).first(kFew)) > 0.8 * mass;
    if (hasRulers && isQuickWhenPrecise(bodies, sources, rules.dt)) {
        return;
    }
    const double slight = bodies[kFew].mass;
    const std::span light(std::ranges::find(bodies, slight, &Body::mass), bodies.end());
    if (massOf(light) > kSlightShare * mass) {
        soften(std::span(bodies).first(sources), scene);
        table.notes.push_back(fmt::format("in such a crowd, gravity is softened within {:.4g}", rules.softening));
        return;
    }
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (const Body body = bodyAt(particles, i); body.mass <= slight) {
            setBody(particles, i, {body.position, body.velocity, 0.0});
        }
    }
    table.notes.push_back(fmt::format("for speed, the {} lightest bodies ({:.1g} of all the mass) are given no mass",
                                      withCommas(light.size()), massOf(light) / mass));
}

} // namespace corpuscle

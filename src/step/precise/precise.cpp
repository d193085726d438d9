#include "step/precise/precise.hpp"

#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/collisions/contact.hpp"

#include <corpuscle/cancellation.hpp>
#include <corpuscle/error.hpp>

#include <fmt/format.h>

namespace corpuscle {
namespace {

/// A substep is at most this share of the time in which any pair could cross its distance, or fall through it. The
/// error of collocation is then that of rounding.
constexpr double kSubstepShare = 0.3;

/// A pass that needs substeps below this share of a step cannot be told from a hit.
constexpr double kShortestSubstep = 1e-15;

/// Discs touch when their gap is this share of their radii.
constexpr double kTouchingGap = 1e-9;

/// A step may visit this many pairs, which takes some seconds, or else take the fewest substeps that any crowd needs.
constexpr double kMostPairVisits = 5e7;
constexpr double kSubstepsAlwaysAllowed = 2000.0;

constexpr std::size_t kMergedAway = SIZE_MAX;

} // namespace

void PreciseSolver::load(const Particles& particles) {
    bodies_.clear();
    for (const bool hasMass : {true, false}) {
        sources_ = bodies_.size();
        for (std::size_t i = 0; i < particles.size(); ++i) {
            if ((particles.mass[i] != 0.0F) == hasMass) {
                bodies_.push_back({bodyAt(particles, i), i});
            }
        }
    }
}

/// Also sets each body's acceleration.
PreciseSolver::Limit PreciseSolver::survey(const Rules& rules) {
    for (Orbiter& body : bodies_) {
        body.acceleration = {};
        body.pulls = 0.0;
    }
    Limit limit;
    double fastest = 0.0; // The square of a rate.
    for (std::size_t i = 0; i < sources_ && rules.g != 0.0; ++i) {
        cancellationPoint();
        Orbiter& first = bodies_[i];
        for (std::size_t j = i + 1; j < bodies_.size(); ++j) {
            Orbiter& second = bodies_[j];
            const Vec3 way = wayBetween(first, second);
            const Vec3 velocity = second.velocity - first.velocity;
            const double inverseSquare = 1.0 / (dot(way, way) + rules.softening * rules.softening);
            const double pull = rules.g * inverseSquare * std::sqrt(inverseSquare);
            first.acceleration = first.acceleration + way * (pull * second.mass);
            second.acceleration = second.acceleration - way * (pull * first.mass);
            first.pulls += std::abs(rules.g) * inverseSquare * second.mass;
            second.pulls += std::abs(rules.g) * inverseSquare * first.mass;
            const double rate =
                std::max(std::abs(pull) * (first.mass + second.mass), dot(velocity, velocity) * inverseSquare);
            if (rate > fastest) {
                fastest = rate;
                limit = {0.0, i, j};
            }
        }
    }
    limit.time = kSubstepShare / std::sqrt(fastest);
    return limit;
}

/// Merges or bounces the discs that touch. If none does, it returns how long the bodies may move before one might.
std::optional<double> PreciseSolver::collide(const World& world) {
    const Rules& rules = world.rules;
    double soonest = HUGE_VAL;
    bool anyTouched = false;
    for (std::size_t i = 0; i < sources_ && rules.collisions != Collisions::Pass; ++i) {
        cancellationPoint();
        Orbiter& first = bodies_[i];
        for (std::size_t j = i + 1; j < bodies_.size() && first.index != kMergedAway; ++j) {
            Orbiter& second = bodies_[j];
            const Vec3 way = wayBetween(first, second);
            const double reach = radiusOf(rules, first.mass) + radiusOf(rules, second.mass);
            const auto delay = timeToTouch(rules.collisions, way, second.velocity - first.velocity, reach);
            if (!delay || second.index == kMergedAway) {
                continue;
            }
            if (const double gap = way.length() / reach - 1.0; gap > kTouchingGap) {
                // Gravity hastens the meeting, so it is approached in several substeps.
                soonest = std::min(soonest, *delay * (gap > 1e-4 && rules.g != 0.0 ? 0.7 : 1.0));
                continue;
            }
            anyTouched = true;
            if (rules.collisions == Collisions::Bounce) {
                bounce(first, second, way);
                continue;
            }
            const std::vector<ParticleId>& ids = world.particles.id;
            first.index =
                survives(first.mass, ids[first.index], second.mass, ids[second.index]) ? first.index : second.index;
            static_cast<Body&>(first) = merged(first, second, way);
            second.index = kMergedAway;
        }
    }
    if (!anyTouched) {
        return soonest;
    }
    std::erase_if(bodies_, [](const Orbiter& body) { return body.index == kMergedAway; });
    sources_ =
        static_cast<std::size_t>(std::ranges::count_if(bodies_, [](const Orbiter& body) { return body.mass != 0.0; }));
    return std::nullopt;
}

std::string PreciseSolver::namePair(const World& world, const Limit& limit) const {
    const auto nameOf = [&](std::size_t place) {
        const Particle particle = world.particles.at(bodies_.at(place).index);
        return fmt::format("{} ({})", particle.id, world.rules.types[particle.type].name);
    };
    return fmt::format("bodies {} and {}", nameOf(limit.first), nameOf(limit.second));
}

void PreciseSolver::step(const World& world, Particles& particles, const Workers& workers) {
    const Rules& rules = world.rules;
    load(world.particles);
    const auto visits = 0.5 * static_cast<double>((sources_ + 8) * (bodies_.size() + 1));
    const double mostSubsteps = std::floor(std::max(kSubstepsAlwaysAllowed, kMostPairVisits / visits));
    double substeps = 0.0;
    for (double left = rules.dt;;) {
        const std::optional<double> contact = collide(world);
        if (contact && left <= 0.0) {
            break;
        }
        ++substeps;
        // No single pass takes so many substeps, so from then on their pace tells of the rest, and failure can come
        // early.
        if (substeps > kSubstepsAlwaysAllowed && substeps * rules.dt > mostSubsteps * (rules.dt - left)) {
            throw Error(fmt::format(
                "step {} would take more than {:.0f} substeps to follow its closest bodies, so it was not taken: try a "
                "smaller dt, some softening, or gravity.collisions = merge",
                world.step + 1, mostSubsteps));
        }
        if (!contact) {
            continue;
        }
        const Limit limit = survey(rules);
        if (limit.time < kShortestSubstep * rules.dt) {
            throw Error(
                fmt::format("{} collide in step {}, and point masses cannot go on from there, so it was not taken: "
                            "{}, or add softening",
                            namePair(world, limit), world.step + 1,
                            rules.collisions == Collisions::Pass ? "set gravity.collisions to merge or bounce"
                                                                 : "give them room or a lower density"));
        }
        const double time = std::min(*contact, left / std::max(1.0, std::ceil(left / limit.time)));

        collocation_.advance(rules, bodies_, sources_, time, workers);
        left -= time;
    }

    particles = world.particles;
    fitColumns(rules, particles);
    std::vector<bool> isLeft(particles.size());
    for (const Orbiter& body : bodies_) {
        setBody(particles, body.index, body);
        isLeft[body.index] = true;
    }
    if (bodies_.size() < particles.size()) {
        eraseWhere(particles, [&](std::size_t index) { return !isLeft[index]; });
    }
}

std::vector<Vec3> PreciseSolver::forces(const World& world) {
    load(world.particles);
    if (const Limit limit = survey(world.rules); limit.time == 0.0) {
        throw Error(
            fmt::format("{} are at one point, where gravity is infinite: add softening", namePair(world, limit)));
    }
    std::vector<Vec3> forces(bodies_.size());
    for (const Orbiter& body : bodies_) {
        forces[body.index] = body.acceleration * body.mass;
    }
    return forces;
}

} // namespace corpuscle

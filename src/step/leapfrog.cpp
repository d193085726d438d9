#include "step/integrators.hpp"

#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "model/physique.hpp"
#include "model/plan.hpp"
#include "model/type_table.hpp"
#include "step/boundary.hpp"
#include "step/motion.hpp"

#include <fmt/core.h>

#include <atomic>

namespace corpuscle {
namespace {

void kickTestParticles(const Rules& rules, const Particles& bodies, Particles& tests, const Workers& workers) {
    workers.forSpans(tests.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            Vec3 pull;
            for (std::size_t j = 0; j < bodies.size() && rules.g != 0.0; ++j) {
                const Vec3 way = placeInSpace(bodies, j) - placeInSpace(tests, i);
                const double squared = dot(way, way) + rules.softening * rules.softening;
                pull = pull + way * (squared > 0.0 ? bodies.mass[j] / (squared * std::sqrt(squared)) : 0.0);
            }
            const Vec3 velocity = velocityInSpace(tests, i) + pull * (rules.g * rules.dt);
            setVelocityInSpace(
                tests, i, velocity * std::min(1.0, speedLimit(rules, rules.types[tests.type[i]]) / velocity.length()));
        }
    });
}

/// For each particle, that of its creature. Empty without a food web.
std::vector<float> swiftnessOf(const World& world, const Particles& particles) {
    if (!hasFoodWeb(world.rules)) {
        return {};
    }
    std::vector<float> ofCreature;
    ofCreature.reserve(world.ecosystem.living.size());
    for (const Individual& one : world.ecosystem.living) {
        ofCreature.push_back(static_cast<float>(physiqueOf(world.rules, one, 0).swiftness()));
    }
    std::vector<float> swiftness(particles.size());
    std::ranges::transform(particles.creature, swiftness.begin(),
                           [&](Membership owner) { return owner < kDust ? ofCreature[owner] : 1.0F; });
    return swiftness;
}

/// Half a step's move, the forces' kick, and the other half.
void leap(const World& world, const Particles& start, Particles& next, StepScratch& scratch) {
    const Rules& rules = world.rules;
    const Workers& workers = scratch.workers;
    const StepPlan plan = planStep(rules);
    resizeLike(start, next, start.size());
    if (plan.collides) {
        copyRows(start, next, 0, start.size());
        scratch.collider.moveHalfStep(rules, next, workers);
    }
    moveAndConfine(world, next, workers, [&](std::size_t begin, std::size_t end) {
        if (!plan.collides) {
            copyRows(start, next, begin, end);
            moveHalfStep(rules, next, begin, end);
        }
    });

    Particles tests = takeTestParticles(rules, next);
    scratch.field.compute(world, next, scratch.forces, workers);
    std::vector<Vec3> before;
    for (const Particles* some : {&next, &tests}) {
        for (std::size_t i = 0; i < some->size() && plan.bouncesInKick; ++i) {
            before.push_back(velocityInSpace(*some, i));
        }
    }
    const std::vector<float> swiftness = swiftnessOf(world, next);
    const bool isPlain = tests.empty() && !plan.collides; // Then one loop does the rest.
    workers.forSpans(next.size(), [&](std::size_t begin, std::size_t end) {
        kick(world, scratch.forces, next, begin, end, swiftness);
        moveHalfStep(rules, next, begin, isPlain ? end : begin);
    });
    if (isPlain) {
        return;
    }
    kickTestParticles(rules, next, tests, workers);
    appendRows(tests, next, 0, tests.size());
    if (plan.bouncesInKick) {
        scratch.overlaps.bounce(rules, before, next, workers);
    }
    plan.collides ? scratch.collider.moveHalfStep(rules, next, workers) : moveHalfStep(rules, next, 0, next.size());
}

/// `first` is what else to try, if the world's numbers are of an ordinary size.
std::string remedyForOverflow(const World& world, std::string_view first) {
    constexpr float kVast = 1e18F; // Its square is about the largest number.
    const auto hasVast = [](const std::vector<float>& values) {
        return std::ranges::any_of(values, [](float value) { return std::abs(value) > kVast; });
    };
    const Particles& particles = world.particles;
    if (world.rules.g != 0.0 && (hasVast(particles.x) || hasVast(particles.y) || hasVast(particles.mass))) {
        return "these numbers are too large for single precision, so use larger units, or set solver.method to precise";
    }
    return fmt::format("try {}more softening or weaker forces", first);
}

} // namespace

void prepareForStep(World& world) {
    forEachColumn([&](auto column) { // Whoever appends to the usual columns need not know of the others.
        if (column.isOptional && column.isIn(world.particles)) {
            column.of(world.particles).resize(world.particles.size(), column.blank);
        }
    });
    validate(world);
    fitDepth(world.rules, world.particles);
}

void stepByLeapfrog(const World& world, const Particles& start, Particles& next, StepScratch& scratch) {
    const int parts =
        planStep(world.rules).bouncesInKick ? scratch.overlaps.substeps(world.rules, start, scratch.workers) : 1;
    if (parts == 1) {
        leap(world, start, next, scratch);
        return;
    }
    World part{.rules = world.rules, .seed = world.seed, .step = world.step, .ecosystem = world.ecosystem};
    part.rules.dt /= parts;
    for (int done = 0; done < parts; ++done) {
        leap(part, done == 0 ? start : Particles(next), next, scratch);
    }
}

void moveAndConfine(const World& world, Particles& particles, const Workers& workers,
                    const std::function<void(std::size_t, std::size_t)>& move) {
    std::atomic<bool> allFinite = true;
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        if (move) {
            move(begin, end);
        }
        applyBoundary(world, particles, begin, end);
        if (!isFinite(particles, begin, end)) {
            allFinite = false;
        }
    });
    if (!allFinite) {
        throw overflowIn(world);
    }
}

Error overflowIn(const World& world) {
    return Error{fmt::format("step {} would make a position or a velocity infinite, so it was not taken: {}",
                             world.step + 1, remedyForOverflow(world, "a smaller dt, "))};
}

Error infiniteForceIn(const World& world, std::size_t index) {
    return Error{fmt::format("the force on particle {} is infinite: {}", world.particles.id[index],
                             remedyForOverflow(world, ""))};
}

Particles takeTestParticles(const Rules& rules, Particles& particles) {
    Particles tests;
    if (rules.law == Law::None && std::ranges::count(particles.mass, 0.0F) > 0) {
        tests = particles;
        eraseWhere(tests, [&](std::size_t index) { return particles.mass[index] != 0.0F; });
        eraseWhere(particles, [&](std::size_t index) { return particles.mass[index] == 0.0F; });
    }
    return tests;
}

} // namespace corpuscle

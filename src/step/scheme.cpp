#include "step/scheme.hpp"

#include "model/parameters.hpp"
#include "model/particle_columns.hpp"
#include "step/boundary.hpp"
#include "step/collisions/contact.hpp"
#include "step/motion.hpp"
#include "step/test_particles.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

void finishLeapfrog(const World& world, Particles& particles, SolverScratch& scratch, const Workers& workers) {
    const Rules& rules = world.rules;
    Particles tests = takeTestParticles(rules, particles);
    scratch.field.compute(world, particles, scratch.forces, workers);
    std::vector<Vec2> before;
    for (const Particles* some : {&particles, &tests}) {
        for (std::size_t i = 0; i < some->size() && bouncesInKick(rules); ++i) {
            before.push_back(velocityOf(*some, i));
        }
    }
    const bool isPlain = tests.empty() && rules.collisions == Collisions::Pass; // Then one loop does it all.
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        kick(world, scratch.forces, particles, begin, end);
        moveHalfStep(rules, particles, begin, isPlain ? end : begin);
    });
    if (isPlain) {
        return;
    }
    kickTestParticles(rules, particles, tests, workers);
    forEachColumn([&](auto column) {
        (particles.*column).insert((particles.*column).end(), (tests.*column).begin(), (tests.*column).end());
    });
    if (bouncesInKick(rules)) {
        scratch.overlaps.bounce(rules, before, particles, workers);
    }
    if (rules.collisions != Collisions::Pass) {
        scratch.collider.collide(rules, rules.dt / 2.0, particles, workers);
    }
    moveHalfStep(rules, particles, 0, particles.size());
}

constexpr Scheme kLeapfrog{moveHalfStep, finishLeapfrog, reflectRims};
constexpr Scheme kPasses{[](const Rules&, Particles&, std::size_t, std::size_t) {}, stepInPasses, stopCentres,
                         "passes"};

} // namespace

const Scheme& schemeOf(const Rules& rules) {
    return rules.law == Law::Flat ? kPasses : kLeapfrog;
}

std::string describeSolvers(const World& world, bool hasDevice) {
    if (world.rules.method == Method::Precise) {
        return std::string(choiceName<&Rules::method>(Method::Precise));
    }
    const SolverPlan plan = planSolvers(world.rules, world.particles.size(), hasDevice);
    const std::string own(schemeOf(world.rules).ownSolver);
    if (plan.isOnDevice && plan.gravity == Method::Tree) {
        return SolverPlan{.pairLaw = plan.pairLaw}.describe() + " on gpu + " +
               SolverPlan{.gravity = plan.gravity}.describe();
    }
    if (own.empty()) {
        return plan.describe() + (plan.isOnDevice ? " on gpu" : "");
    }
    return plan.gravity ? own + " + " + SolverPlan{.gravity = plan.gravity}.describe() : own;
}

std::optional<std::string_view> whyDeviceIsIdle(const World& world) {
    const SolverPlan plan = planSolvers(world.rules, world.particles.size(), true);
    if (plan.isOnDevice) {
        return std::nullopt;
    }
    return whyNotOnDevice(world.rules)
        .value_or(plan.pairLaw || plan.gravity ? "a world of this size takes the tree, which runs only on the processor"
                                               : "this world has no forces to sum");
}

std::optional<std::string> caveatToSharing(const World& world) {
    if (world.rules.portable) {
        return std::nullopt;
    }
    const auto& portable = parameterOf<&Rules::portable>();
    return fmt::format("Other machines may give this world another course, since {} ({}) is off.", portable.label,
                       portable.key);
}

} // namespace corpuscle

#include "step/scheme.hpp"

#include "step/boundary.hpp"
#include "step/motion.hpp"

namespace corpuscle {
namespace {

void finishLeapfrog(const World& world, Particles& particles, ForceField& field, Forces& forces,
                    const Workers& workers) {
    field.compute(world, particles, forces, workers);
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        kick(world, forces, particles, begin, end);
        moveHalfStep(world.rules, particles, begin, end);
    });
}

constexpr Scheme kLeapfrog{moveHalfStep, finishLeapfrog, reflectRims};
constexpr Scheme kPasses{[](const Rules&, Particles&, std::size_t, std::size_t) {}, stepInPasses, stopCentres,
                         "passes"};

} // namespace

const Scheme& schemeOf(const Rules& rules) {
    return rules.law == Law::Flat ? kPasses : kLeapfrog;
}

std::string describeSolvers(const World& world) {
    const SolverPlan plan = planSolvers(world.rules, world.particles.size());
    const std::string own(schemeOf(world.rules).ownSolver);
    if (own.empty()) {
        return plan.describe();
    }
    return plan.gravity ? own + " + " + SolverPlan{.gravity = plan.gravity}.describe() : own;
}

} // namespace corpuscle

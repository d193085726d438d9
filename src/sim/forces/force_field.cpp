#include "sim/forces/force_field.hpp"

#include "sim/forces/direct.hpp"
#include "sim/forces/grid.hpp"
#include "sim/parameters.hpp"
#include "sim/type_table.hpp"

namespace corpuscle {

std::string SolverPlan::describe() const {
    const auto name = [](Method method) { return std::string(choiceName<&Rules::method>(method)); };
    if (pairLaw && gravity && pairLaw != gravity) {
        return name(*pairLaw) + " + " + name(*gravity);
    }
    const std::optional<Method> only = pairLaw ? pairLaw : gravity;
    return only ? name(*only) : "no forces";
}

SolverPlan planSolvers(const Rules& rules, std::size_t /*particleCount*/) {
    SolverPlan plan;
    if (longestPairRange(rules) > 0.0) {
        plan.pairLaw = rules.method == Method::Direct || hasUnlimitedPairLaw(rules) ? Method::Direct : Method::Grid;
    }
    if (rules.g != 0.0) {
        plan.gravity = Method::Direct;
    }
    return plan;
}

void ForceField::compute(const World& world, Particles& particles, Forces& forces, const Workers& workers) {
    const Rules& rules = world.rules;
    forces.x.assign(particles.size(), 0.0F);
    forces.y.assign(particles.size(), 0.0F);
    if (particles.empty()) {
        return;
    }
    const SolverPlan plan = planSolvers(rules, particles.size());
    if (plan.pairLaw == Method::Grid) {
        grid_.arrange(rules, longestPairRange(rules), particles, workers);
        setGridPairLaw(rules, PairTable(world), grid_, particles, forces, workers);
    } else if (plan.pairLaw == Method::Direct) {
        addDirectPairLaw(rules, PairTable(world), particles, forces, workers);
    }
    if (plan.gravity == Method::Direct) {
        addDirectGravity(rules, particles, forces, workers);
    }
}

} // namespace corpuscle

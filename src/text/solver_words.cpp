#include "text/solver_words.hpp"

#include "model/needs.hpp"
#include "model/parameters.hpp"
#include "model/plan.hpp"

namespace corpuscle {

std::string describeSolvers(const Rules& rules, std::size_t count, bool hasGpu) {
    const SolverPlan plan = planSolvers(rules, count, hasGpu);
    const auto nameOf = [&](std::optional<Method> method) {
        return method ? std::string(choiceName<&Rules::method>(*method)) : "";
    };
    if (integratorOf(rules) == Integrator::Precise) {
        return nameOf(rules.method);
    }
    const std::string first = integratorOf(rules) == Integrator::Passes ? "passes" : nameOf(plan.pairLaw);
    const std::string second = nameOf(plan.gravity);
    const std::string place = plan.isOnGpu ? " on gpu" : "";
    if (first.empty() || second.empty() || first == second) {
        return first.empty() && second.empty() ? "no forces" : std::max(first, second) + place;
    }
    return plan.usesTree() ? first + place + " + " + second : first + " + " + second + place;
}

std::optional<std::string_view> whyGpuIsIdle(const World& world) {
    const SolverPlan plan = planSolvers(world.rules, world.particles.size(), true);
    if (const Need* need = unmetNeed(Feature::Gpu, world.rules); need != nullptr || plan.isOnGpu) {
        return need != nullptr ? std::optional(need->reason) : std::nullopt;
    }
    return plan.usesTree() ? "a world of this size takes the tree, which runs only on the processor"
                           : "this world has no forces to sum";
}

} // namespace corpuscle

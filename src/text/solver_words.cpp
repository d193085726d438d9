#include "text/solver_words.hpp"

#include "model/parameters.hpp"
#include "model/plan.hpp"

namespace corpuscle {

std::string describeSolvers(const Rules& rules, std::size_t count) {
    const SolverPlan plan = planSolvers(rules, count);
    const auto nameOf = [&](std::optional<Method> method) {
        return method ? std::string(choiceName<&Rules::method>(*method)) : "";
    };
    if (integratorOf(rules) == Integrator::Precise) {
        return nameOf(rules.method);
    }
    const std::string first = integratorOf(rules) == Integrator::Passes ? "passes" : nameOf(plan.pairLaw);
    const std::string second = nameOf(plan.gravity);
    if (first.empty() || second.empty() || first == second) {
        return first.empty() && second.empty() ? "no forces" : std::max(first, second);
    }
    return first + " + " + second;
}

} // namespace corpuscle

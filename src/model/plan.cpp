#include "model/plan.hpp"

#include "model/needs.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"

namespace corpuscle {

Integrator integratorOf(const Rules& rules) {
    if (rules.method == Method::Precise) {
        return Integrator::Precise;
    }
    return rules.law == Law::Flat ? Integrator::Passes : Integrator::Leapfrog;
}

SolverPlan planSolvers(const Rules& rules, std::size_t count) {
    // The counts from which the tree is faster than the exact sum, as measured with AVX2. Its series cost more with
    // each type that the pair law has. Links to portable worlds rest on these: they must never change.
    constexpr std::size_t kLeastForGravityTree = 2000;
    constexpr std::size_t kLeastForPortableTree = 5000;
    constexpr std::size_t kDearerInSpace = 5;
    const std::size_t leastForLatticeTree = 2400 + 125 * rules.types.size();

    const auto forUnlimitedRange = [&](std::size_t leastForTree) {
        const bool paysOff = count >= std::max(leastForTree * (inSpace(rules) ? kDearerInSpace : 1),
                                               rules.portable ? kLeastForPortableTree : 0);
        return rules.method == Method::Tree || (rules.method == Method::Auto && paysOff) ? Method::Tree
                                                                                         : Method::Direct;
    };
    SolverPlan plan;
    if (hasUnlimitedPairLaw(rules)) {
        plan.pairLaw = forUnlimitedRange(leastForLatticeTree);
    } else if (longestPairRange(rules) > 0.0) {
        plan.pairLaw = rules.method == Method::Direct ? Method::Direct : Method::Grid;
    }
    if (rules.g != 0.0) {
        plan.gravity = forUnlimitedRange(kLeastForGravityTree);
    }
    return plan;
}

std::optional<std::string_view> whyGpuIsIdle(const World& world) {
    if (const Need* need = unmetNeed(Feature::Gpu, world.rules)) {
        return need->reason;
    }
    if (planSolvers(world.rules, world.particles.size()).usesTree()) {
        return "a world of this size takes the tree, which runs only on the processor";
    }
    return world.particles.empty() ? std::optional("this world has no particles") : std::nullopt;
}

StepPlan planStep(const Rules& rules) {
    return {.integrator = integratorOf(rules),
            .collides = rules.collisions != Collisions::Pass,
            .bouncesInKick = rules.collisions == Collisions::Bounce && (rules.g != 0.0 || rules.law != Law::None),
            .reacts = rules.decay || !rules.reactions.empty(),
            .lives = rules.lifeCycle.enabled};
}

} // namespace corpuscle

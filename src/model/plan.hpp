#pragma once

#include <corpuscle/world.hpp>

#include <optional>
#include <string_view>

// What a step does. It follows from the world alone, never from a timing, so that a run can be repeated.

namespace corpuscle {

/// How particles get from the start of a step to its end.
enum class Integrator : std::uint8_t { Leapfrog, Passes, Precise };

Integrator integratorOf(const Rules& rules);

/// Which solver sums which force. Empty where the world has no such force, and never Method::Auto.
struct SolverPlan {
    std::optional<Method> pairLaw;
    std::optional<Method> gravity;

    bool usesTree() const { return pairLaw == Method::Tree || gravity == Method::Tree; }
};

/// `count` is that of the particles that take part in the forces.
SolverPlan planSolvers(const Rules& rules, std::size_t count);

/// Why the processor takes the world's next step even if there is a graphics card, as a clause.
std::optional<std::string_view> whyGpuIsIdle(const World& world);

/// The stages that run, as docs/physics.md lists them.
struct StepPlan {
    Integrator integrator;
    bool collides;
    bool bouncesInKick; ///< Slow bounces are left to Overlaps. Without forces, a bounce on the way is exact.
    bool reacts;        ///< By a reaction or a decay.
    bool lives;
};

StepPlan planStep(const Rules& rules);

/// Past this many particles, the speed that Rules::portable costs is worth more than what it gives.
inline constexpr std::size_t kMostForPortable = 20'000;

} // namespace corpuscle

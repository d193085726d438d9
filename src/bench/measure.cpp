#include "bench/measure.hpp"

#include "bench/force_error.hpp"
#include "bench/machine.hpp"
#include "bench/plain_loop.hpp"
#include "sim/forces/force_field.hpp"
#include "sim/parameters.hpp"
#include "sim/validation.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <chrono>

namespace corpuscle {
namespace {

Method methodNamed(std::string_view solver) {
    const auto methods = parameterOf<&Rules::method>().choices;
    if (const auto found = std::ranges::find(methods, solver); found != methods.end()) {
        return static_cast<Method>(found - methods.begin());
    }
    std::vector<std::string_view> names(methods.begin(), methods.end());
    names.push_back(kPlainSolver);
    throw Error(fmt::format("there is no solver \"{}\": use {}", solver, listChoices(names)));
}

template <class Stepper, class... Arguments>
Measurement measureWith(const World& world, double seconds, Arguments... arguments) {
    using Clock = std::chrono::steady_clock;
    const auto secondsSince = [](Clock::time_point then) {
        return std::chrono::duration<double>(Clock::now() - then).count();
    };
    Measurement result{.stepSeconds = kLargestNumber};
    const std::optional<std::size_t> heapBefore = heapBytesInUse();
    Stepper stepper(world, arguments...);
    result.forceError = sampledForceError(world, stepper.forces());

    const Clock::time_point start = Clock::now();
    for (int steps = 0; steps < 2 || secondsSince(start) < seconds; ++steps) {
        const Clock::time_point before = Clock::now();
        stepper.step();
        result.stepSeconds = std::min(result.stepSeconds, secondsSince(before));
    }
    if (const std::optional<std::size_t> heap = heapBytesInUse(); heap && heapBefore && *heap > *heapBefore) {
        result.bytes = *heap - *heapBefore;
    }
    return result;
}

} // namespace

void requireSolverName(std::string_view solver) {
    if (solver != kPlainSolver) {
        methodNamed(solver);
    }
}

Measurement measureSteps(World world, std::string_view solver, int threads, double seconds) {
    if (solver == kPlainSolver) {
        Measurement result = measureWith<PlainLoop>(world, seconds);
        result.solver = kPlainSolver;
        return result;
    }
    world.rules.method = methodNamed(solver);
    Measurement result = measureWith<Simulation>(world, seconds, threads);
    result.solver = planSolvers(world.rules, world.particles.size()).describe();
    return result;
}

} // namespace corpuscle

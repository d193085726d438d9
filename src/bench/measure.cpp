#include "bench/measure.hpp"

#include "bench/plain_loop.hpp"
#include "model/failure.hpp"
#include "model/needs.hpp"
#include "model/parameters.hpp"
#include "model/plan.hpp"
#include "model/validation.hpp"
#include "platform/platform.hpp"
#include "step/stepper.hpp"
#include "text/solver_words.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <chrono>
#include <ctime>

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

double wallSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// It leaves out the time that other programs take, but would add up that of several threads.
double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

template <class MakeStepper>
Measurement measureWith(const World& world, double seconds, double (*now)(), const Device* device,
                        MakeStepper makeStepper) {
    Measurement result{.stepSeconds = kLargestNumber};
    const std::optional<std::size_t> heapBefore = heapBytesInUse();
    auto&& stepper = makeStepper();
    result.forceError = sampledForceError(world, stepper.forces());
    if (device != nullptr) { // The first step loads the world, and compiles kernels.
        stepper.step();
    }
    const auto bytesCopied = [&] { return device != nullptr ? static_cast<double>(device->bytesCopied()) : 0.0; };
    const double bytesBefore = bytesCopied();
    const double ownBefore = threadSeconds();
    double allSteps = 0.0;

    constexpr double kShortestRun = 0.001; // Far above the clocks' resolution.
    const double start = now();
    for (int runs = 0; runs < 2 || now() - start < seconds; ++runs) {
        const double before = now();
        double elapsed = 0.0;
        int steps = 0;
        for (; elapsed < kShortestRun; ++steps) {
            stepper.step();
            elapsed = now() - before;
        }
        result.stepSeconds = std::min(result.stepSeconds, elapsed / steps);
        allSteps += steps;
    }
    result.ownSeconds = (threadSeconds() - ownBefore) / allSteps;
    result.bytesCopied = (bytesCopied() - bytesBefore) / allSteps;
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

Measurement measureSteps(World world, std::string_view solver, int threads, double seconds,
                         const std::shared_ptr<Device>& device) {
    if (device && solver == kPlainSolver) {
        throw Error("the plain loop runs only on the processor");
    }
    if (solver == kPlainSolver) {
        Measurement result = measureWith(world, seconds, processorSeconds, nullptr, [&] { return PlainLoop(world); });
        result.solver = kPlainSolver;
        return result;
    }
    world.rules.method = methodNamed(solver);
    if (const Need* need = device ? unmetNeed(Feature::Gpu, world.rules) : nullptr) {
        throw Error(std::string(need->reason));
    }
    std::optional<Stepper> stepper;
    const auto clock = threads == 1 && !device ? processorSeconds : wallSeconds;
    Measurement result = measureWith(world, seconds, clock, device.get(), [&]() -> Stepper& {
        stepper.emplace(world, threads).useDevice(device);
        return *stepper;
    });
    if (const auto failure = stepper ? stepper->takeFailure() : std::nullopt) {
        throw DeviceFailure(*failure);
    }
    result.device = device && !whyGpuIsIdle(world) ? std::optional(device->name()) : std::nullopt;
    result.solver = describeSolvers(world.rules, world.particles.size()) + (result.device ? " on gpu" : "");
    return result;
}

double paceOn(const std::shared_ptr<Device>& device, const World& world, double seconds) {
    Stepper stepper(world, 1);
    stepper.useDevice(device);
    double pace = 0.0;
    const bool hasFailed = failureOf([&] {
                               stepper.step();
                               const double start = wallSeconds();
                               for (int steps = 1; stepper.usesDevice() && wallSeconds() - start < seconds; ++steps) {
                                   stepper.step();
                                   pace = steps / (wallSeconds() - start);
                               }
                           }).has_value();
    return hasFailed || !stepper.usesDevice() ? 0.0 : pace;
}

} // namespace corpuscle

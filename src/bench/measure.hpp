#pragma once

#include "step/device.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace corpuscle {

/// As a solver's name, this asks for the PlainLoop.
inline constexpr std::string_view kPlainSolver = "plain";

struct Measurement {
    std::string solver;                ///< The one that ran, so never "auto".
    double stepSeconds = 0.0;          ///< In the fastest run of whole steps. Processor time on one thread.
    std::optional<std::size_t> bytes;  ///< On the heap, for the world and the solver's scratch.
    double forceError = 0.0;           ///< As sampledForceError gives it, before the first step.
    std::optional<std::string> device; ///< Its name, unless it is the processor.
    double ownSeconds = 0.0;           ///< Of the calling thread's processor time, in the mean step.
    double bytesCopied = 0.0;          ///< To and from the device, in the mean step.
};

/// Throws Error unless `solver` is a value of solver.method, or kPlainSolver.
void requireSolverName(std::string_view solver);

/// Steps the world for about `seconds`, and at least twice. Throws Error if the solver cannot serve the world.
Measurement measureSteps(World world, std::string_view solver, int threads, double seconds,
                         const std::shared_ptr<Device>& device = nullptr);

/// The mean steps a second over about `seconds`, once the kernels are compiled. 0 if the device or a step fails.
double paceOn(const std::shared_ptr<Device>& device, const World& world, double seconds);

/// The RMS error of `forces` as a share of the RMS force, against sums over all sources in double precision. A large
/// world is judged by a sample of its particles.
double sampledForceError(const World& world, const Forces& forces);

} // namespace corpuscle

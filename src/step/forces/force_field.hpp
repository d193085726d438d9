#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/device.hpp"
#include "step/forces/moments.hpp"
#include "step/workers.hpp"

#include <corpuscle/simulation.hpp>

#include <optional>
#include <string>

namespace corpuscle {

/// Which solver sums which force. Empty where the world has no such force, and never Method::Auto.
struct SolverPlan {
    std::optional<Method> pairLaw;
    std::optional<Method> gravity;
    bool isOnDevice = false;

    /// For the status line: "grid", or "grid + direct".
    std::string describe() const;
};

/// Depends on the world alone, never on a timing, so that a run can be repeated.
SolverPlan planSolvers(const Rules& rules, std::size_t particleCount, bool hasDevice = false);

/// Runs the solvers that a world needs, and keeps their scratch between steps.
class ForceField {
public:
    /// Sets the forces on `particles` under the world's rules. It may reorder the particles to suit the solver.
    /// None of them may be dust, and Particles::creature must be empty or whole.
    void compute(const World& world, Particles& particles, Forces& forces, const Workers& workers,
                 bool mayUseDevice = true);

    std::shared_ptr<ForceDevice> device; ///< Null for the processor.

private:
    void reorder(std::span<const std::uint32_t> order, Particles& particles, const Workers& workers);
    void reorder(std::span<const std::uint32_t> order, Forces& forces, const Workers& workers);

    CellGrid grid_;
    CellTree tree_;
    Moments moments_;
    Particles spareParticles_;
    Forces spareForces_;
    std::vector<Forces> reactions_;
};

} // namespace corpuscle

#pragma once

#include "step/forces/cell_grid.hpp"
#include "step/forces/moments.hpp"
#include "step/forces/pair_table.hpp"
#include "step/workers.hpp"

#include <corpuscle/simulation.hpp>

namespace corpuscle {

/// Runs the solvers that a world needs, and keeps their scratch between steps.
class ForceField {
public:
    /// Sets the forces on `particles` under the world's rules. It may reorder the particles to suit the solver.
    /// None of them may be dust.
    void compute(const World& world, Particles& particles, Forces& forces, const Workers& workers);

private:
    void computeByBody(const World& world, Particles& particles, Forces& forces, const Workers& workers);
    void reorder(std::span<const std::uint32_t> order, Particles& particles, const Workers& workers);
    void reorder(std::span<const std::uint32_t> order, Forces& forces, const Workers& workers);

    CellGrid grid_;
    CellTree tree_;
    TreeMoments moments_;
    Particles spareParticles_;
    Forces spareForces_;
    std::vector<Forces> recoils_;
};

} // namespace corpuscle

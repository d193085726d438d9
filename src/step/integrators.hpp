#pragma once

#include "step/collisions/collider.hpp"
#include "step/collisions/overlaps.hpp"
#include "step/forces/force_field.hpp"
#include "step/precise/precise.hpp"

#include <functional>

namespace corpuscle {

/// What a Simulation keeps between steps, only to spare allocations.
struct StepScratch {
    explicit StepScratch(int threads) : workers(threads) {}

    Workers workers;
    ForceField field;
    Forces forces;
    Collider collider;
    Overlaps overlaps;
    PreciseSolver precise;
};

/// Each integrator sets `next` to where a step of the world takes `start`, in an order that suits its solver.
void stepByLeapfrog(const World& world, const Particles& start, Particles& next, StepScratch& scratch);

/// The flat law, as hunar4321's particle-life takes it: a pass for each ordered pair of types, in which the receivers
/// get `v = (v + F dt / mass) k` and `x += v dt`, where k is what drag leaves. Its worlds need this: with one ordinary
/// step they are several times too fast, and with smaller ones they collapse.
void stepInPasses(const World& world, const Particles& start, Particles& next, StepScratch& scratch);

/// Runs `move(begin, end)` and then the boundary over all particles, and throws if that leaves a value not finite.
void moveAndConfine(const World& world, Particles& particles, const Workers& workers,
                    const std::function<void(std::size_t, std::size_t)>& move = {});

/// `first` is what else to try, if the world's numbers are of an ordinary size.
std::string remedyForOverflow(const World& world, std::string_view first);

/// Moves the particles without mass out of `particles`. No force can say how they move, so they stay out of the
/// solvers. Nor does the medium hold them.
Particles takeTestParticles(const Rules& rules, Particles& particles);

} // namespace corpuscle

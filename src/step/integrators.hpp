#pragma once

#include "step/collisions/collider.hpp"
#include "step/collisions/overlaps.hpp"
#include "step/forces/force_field.hpp"
#include "step/precise/precise.hpp"

#include <corpuscle/cancellation.hpp>
#include <corpuscle/error.hpp>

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

/// Makes the columns whole, and as the rules need them. Throws Error if the world is invalid.
void prepareForStep(World& world);

/// For the stages that change the world itself, which must not be cancelled halfway.
inline void runToEnd(const std::function<void()>& stages) {
    runWhile([] { return true; }, stages);
}

/// Each integrator sets `next` to where a step of the world takes `start`, in an order that suits its solver.
void stepByLeapfrog(const World& world, const Particles& start, Particles& next, StepScratch& scratch);

/// The flat law, as hunar4321's particle-life takes it: a pass for each ordered pair of types, in which the receivers
/// get `v = (v + F dt / mass) k` and `x += v dt`, where k is what drag leaves. Its worlds need this: with one ordinary
/// step they are several times too fast, and with smaller ones they collapse.
void stepInPasses(const World& world, const Particles& start, Particles& next, StepScratch& scratch);

/// A type feels its own kind first, and then the others in order. In the original, the last of four is an exception.
std::vector<std::size_t> sourcesOfPasses(std::size_t receiver, std::size_t types);

/// Runs `move(begin, end)` and then the boundary over all particles, and throws if that leaves a value not finite.
void moveAndConfine(const World& world, Particles& particles, const Workers& workers,
                    const std::function<void(std::size_t, std::size_t)>& move = {});

/// What a step throws that would leave a value not finite.
Error overflowIn(const World& world);

/// What finding the forces throws, for the particle at an index.
Error infiniteForceIn(const World& world, std::size_t index);

/// Moves the particles without mass out of `particles`. No force can say how they move, so they stay out of the
/// solvers. Nor does the medium hold them.
Particles takeTestParticles(const Rules& rules, Particles& particles);

} // namespace corpuscle

#pragma once

#include "step/collisions/collider.hpp"
#include "step/collisions/overlaps.hpp"
#include "step/forces/force_field.hpp"
#include "step/workers.hpp"

#include <corpuscle/world.hpp>

namespace corpuscle {

/// What the solvers keep between steps, only to spare allocations.
struct SolverScratch {
    ForceField field;
    Forces forces;
    Collider collider;
    Overlaps overlaps;
};

/// A way of stepping. Only schemeOf knows which law has which.
struct Scheme {
    /// The part of a step that comes before the boundary and the forces. It acts from `begin` to `end`.
    void (*lead)(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);

    /// The rest of it. It reorders the particles.
    void (*finish)(const World& world, Particles& particles, SolverScratch& scratch, const Workers& workers);

    /// What walls do.
    void (*bounce)(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);

    std::string_view ownSolver; ///< What sums its pair forces, if the usual solvers do not.
};

const Scheme& schemeOf(const Rules& rules);

/// What sums a world's forces, as users are told it.
std::string describeSolvers(const World& world, bool hasDevice = false);

/// Why a device would have nothing to do in the world's next step, as a clause.
std::optional<std::string_view> whyDeviceIsIdle(const World& world);

/// For a world that is shared at a moment: the sentence that says if it is not portable.
std::optional<std::string> caveatToSharing(const World& world);

/// Moves `particles` through one step of the flat law, as hunar4321's particle-life does: a pass for each ordered pair
/// of types, in which the receivers get `v = (v + F dt / mass) k` and `x += v dt`, where k is what drag leaves.
/// Its worlds need this: with one ordinary step they are several times too fast, and with smaller ones they collapse.
///
/// The particles must be finite and within the boundary. They are reordered.
void stepInPasses(const World& world, Particles& particles, SolverScratch& scratch, const Workers& workers);

} // namespace corpuscle

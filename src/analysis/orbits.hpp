#pragma once

#include "model/bodies.hpp"

#include <optional>

namespace corpuscle {

/// The conic that a body would follow if only it and its primary were left.
struct Orbit {
    std::size_t primary = 0; ///< The index of the body that it goes round.
    double semiLatus = 0.0;
    Vec3 eccentricity;            ///< It points to the nearest approach.
    Vec3 spin;                    ///< It stands upright on the plane of the orbit.
    std::optional<double> period; ///< Empty if the body escapes.

    /// Points along it, from the primary, but none farther away than `farthest`.
    std::vector<Vec3> path(double farthest) const;
};

/// The primary is the body, of at least its mass, whose tide on it is strongest. Empty if there is none, or no gravity.
std::optional<Orbit> orbitOf(const World& world, std::size_t index);

/// The sizes of a system, which hold for any gravitational constant. In a crowd they are estimates.
struct SystemScales {
    Vec3 centre; ///< Of mass.
    Vec3 drift;  ///< That centre's velocity.
    double radius = 0.0;
    double balancingG = 0.0; ///< At which twice the kinetic energy is the size of the potential. 0 for bodies at rest.
    /// A short distance from a body to its primary. 0 if none has one, and so for the periods.
    double closeOrbit = 0.0;
    double shortPeriod = 0.0; ///< Of circular orbits at g = 1. They go with 1 / sqrt(g).
    double usualPeriod = 0.0;
};

SystemScales scalesOf(const Particles& particles);

} // namespace corpuscle

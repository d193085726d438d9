#pragma once

#include "step/forces/force_field.hpp"

namespace corpuscle {

/// A way of stepping. Only schemeOf knows which law has which.
struct Scheme {
    /// The part of a step that comes before the boundary and the forces. It acts from `begin` to `end`.
    void (*lead)(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);

    /// The rest of it. It reorders the particles, and `forces` is scratch.
    void (*finish)(const World& world, Particles& particles, ForceField& field, Forces& forces, const Workers& workers);

    /// What walls do.
    void (*bounce)(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);
};

const Scheme& schemeOf(const Rules& rules);

} // namespace corpuscle

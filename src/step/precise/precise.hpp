#pragma once

#include "step/precise/collocation.hpp"

#include <optional>
#include <string>

namespace corpuscle {

/// Steps gravity in double precision, in as many substeps as the closest pass needs. It keeps the particles' order.
class PreciseSolver {
public:
    /// Moves `particles` through the world's next step. Throws Error if point masses collide, or if the step would need
    /// too many substeps.
    void step(const World& world, Particles& particles, const Workers& workers);

    /// The gravity on each particle. Throws Error if two are at one point.
    std::vector<Vec3> forces(const World& world);

private:
    /// The longest substep that may come next, and the two bodies that decide it.
    struct Limit {
        double time = HUGE_VAL;
        std::size_t first = 0;
        std::size_t second = 0;
    };

    void load(const Particles& particles);
    Limit survey(const Rules& rules);
    std::optional<double> collide(const World& world);
    std::string namePair(const World& world, const Limit& limit) const;

    std::vector<Orbiter> bodies_; ///< Those with mass come first.
    std::size_t sources_ = 0;     ///< How many those are.
    Collocation collocation_;
};

} // namespace corpuscle

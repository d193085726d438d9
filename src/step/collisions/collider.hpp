#pragma once

#include "step/collisions/box_index.hpp"
#include "step/workers.hpp"

namespace corpuscle {

/// Merges or bounces the discs that touch during a straight drift, however fast they are.
class Collider {
public:
    /// x += v dt/2, with all that happens on the way.
    void moveHalfStep(const Rules& rules, Particles& particles, const Workers& workers);

private:
    class Drift;

    std::vector<SweptBox> boxes_;
    BoxIndex everyone_;
    BoxIndex deflected_;
    std::vector<double> since_;
    std::vector<std::uint32_t> heirs_;
};

} // namespace corpuscle

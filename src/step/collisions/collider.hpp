#pragma once

#include "step/collisions/box_index.hpp"
#include "step/workers.hpp"

namespace corpuscle {

/// Merges or bounces the discs that touch during a straight drift, however fast they are.
class Collider {
public:
    /// Call it before the particles drift for `time`. One that collides is put where its new line would have begun, so
    /// that the drift takes it to the right place.
    void collide(const Rules& rules, double time, Particles& particles, const Workers& workers);

private:
    class Drift;

    std::vector<SweptBox> boxes_;
    BoxIndex everyone_;
    BoxIndex deflected_;
    std::vector<double> since_;
    std::vector<std::uint32_t> heirs_;
};

} // namespace corpuscle

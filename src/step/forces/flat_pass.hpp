#pragma once

#include "step/forces/nested_boxes.hpp"

#include <corpuscle/simulation.hpp>

namespace corpuscle {

/// The flat law from one type of source on one type of receiver.
struct FlatPass {
    const Rules& rules;
    const NestedBoxes& sources;
    float force;
    float squaredRange;
};

void addPassForces(const FlatPass& pass, const Particles& particles, IndexRun receivers, Forces& forces);

} // namespace corpuscle

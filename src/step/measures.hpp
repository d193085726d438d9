#pragma once

#include "analysis/totals.hpp"
#include "step/energy.hpp"

#include <corpuscle/measures.hpp>

namespace corpuscle {

/// What has been measured of a world at one step.
struct Sample {
    std::uint64_t step = 0;
    double time = 0.0;
    Totals totals;
    LifeTotals life;
    std::optional<Energy> energy;
};

/// The columns of every table of statistics.
std::vector<Measure> measuresOf(const Sample& sample, const Rules& rules, bool withEnergy);

} // namespace corpuscle

#include "explore/score.hpp"

#include "sim/type_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace corpuscle {
namespace {

constexpr auto kGoalInfos = std::to_array<GoalInfo>({
    {Goal::Variety, "variety", "Variety", "Lively worlds of any kind, and best of all with several species."},
    {Goal::Swimmers, "swimmers", "Swimmers", "Creatures that travel, and hold their shape as they go."},
    {Goal::Cells, "cells", "Cells", "Round creatures with a nucleus inside a membrane."},
    {Goal::Chains, "chains", "Chains", "Long, thin creatures, such as worms and strings of beads."},
    {Goal::Large, "large", "Large creatures", "A few big bodies with organs of many types."},
});

/// Rises smoothly from 0 at `from` to 1 at `to`. It never quite levels off, so that better always ranks higher.
double rise(double value, double from, double to) {
    return 1.0 / (1.0 + std::exp(-6.0 * ((value - from) / (to - from) - 0.5)));
}

/// Multiplies a score by `least` where `merit` is 0, and by 1 where it is 1.
double bonus(double merit, double least) {
    return std::lerp(least, 1.0, merit);
}

/// What every goal asks: that much of the world is in separate creatures, which have parts and hold together.
double formOf(const Measures& m, const Rules& rules) {
    if (m.creatures == 0.0) {
        return 0.0;
    }
    const double apart = rise(m.creatures, 1.0, 4.0) * bonus(rise(m.largest, 0.8, 0.25), 0.45);
    const double calm = bonus(rise(m.speed, 40.0, 10.0), 0.4);
    return (hasUnlimitedRange(rules) ? 1.0 : apart) * calm * rise(m.gathered, 0.1, 0.85) * rise(m.layering, 0.0, 0.5) *
           rise(m.lasting, 0.45, 0.95);
}

double fitOf(const Measures& m, Goal goal) {
    const double swimming = rise(m.speed * m.coherence, 0.0, 1.5);
    switch (goal) {
    case Goal::Variety:
        break;
    case Goal::Swimmers:
        return rise(m.speed, 0.5, 4.0) * rise(m.coherence, 0.4, 1.0);
    case Goal::Cells:
        return rise(m.nesting, 0.3, 0.9) * rise(m.elongation, 0.45, 0.05) * bonus(swimming, 0.7);
    case Goal::Chains:
        return rise(m.elongation, 0.35, 0.8) * bonus(swimming, 0.7);
    case Goal::Large:
        return rise(m.size, 100.0, 300.0) * bonus(swimming, 0.7);
    }
    return bonus(swimming, 0.55) * bonus(rise(m.diversity, 0.0, 0.5), 0.75) * bonus(rise(m.nesting, 0.1, 0.7), 0.65);
}

} // namespace

std::span<const GoalInfo> goalInfos() {
    return kGoalInfos;
}

double scoreOf(const Measures& measures, const Rules& rules, Goal goal) {
    return std::round(formOf(measures, rules) * fitOf(measures, goal) * 1e4) / 1e4;
}

bool isDull(const Measures& measures, const Rules& rules) {
    return rules.law != Law::None && scoreOf(measures, rules) < 0.3;
}

bool isHopeless(const Measures& measures, const Rules& rules) {
    return rules.law != Law::None && (measures.gathered < 0.1 || measures.layering < 0.04);
}

} // namespace corpuscle

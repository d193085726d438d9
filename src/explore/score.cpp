#include "explore/score.hpp"

#include "model/portable_math.hpp"
#include "model/type_table.hpp"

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
    {Goal::Enduring, "enduring", "Enduring",
     "Worlds that are still lively after a minute. Each takes longer to judge."},
    {Goal::Hunts, "hunts", "Hunts", "Food webs with many chases and meals. Each takes longer to judge."},
});

/// Rises smoothly from 0 at `from` to 1 at `to`. It never quite levels off, so that better always ranks higher.
double rise(double value, double from, double to) {
    return 1.0 / (1.0 + portable::exp(-6.0 * ((value - from) / (to - from) - 0.5)));
}

/// Multiplies a score by `least` where `merit` is 0, and by 1 where it is 1.
double bonus(double merit, double least) {
    return std::lerp(least, 1.0, merit);
}

/// That much of the world is in creatures, which have parts and hold together. It hardly depends on the world's size.
double formOf(const Measures& m) {
    const double calm = bonus(rise(m.speed, 40.0, 10.0), 0.4);
    return calm * rise(m.gathered, 0.2, 1.0) * rise(m.layering, 0.05, 0.6) * rise(m.lasting, 0.55, 1.0);
}

/// That there are several creatures, and that none has eaten the rest.
double apartnessOf(const Measures& m) {
    return rise(m.creatures, 1.0, 4.0) * bonus(rise(m.largest, 0.8, 0.25), 0.45);
}

/// That a creature is more than a bright speck: large enough to look into, with organs to see there.
double detailOf(const Measures& m) {
    return bonus(rise(m.organs, 1.0, 5.0), 0.4) * bonus(rise(m.radius, 0.8, 2.4), 0.35);
}

double fitOf(const Measures& m, Goal goal) {
    const double swimming = rise(m.speed * m.coherence, 0.0, 1.0);
    switch (goal) {
    case Goal::Variety:
        break;
    case Goal::Swimmers:
        return rise(m.speed, 0.5, 4.0) * rise(m.coherence, 0.4, 1.0);
    case Goal::Cells:
        return rise(m.nesting, 0.3, 0.9) * rise(m.elongation, 0.45, 0.05) * bonus(swimming, 0.7);
    case Goal::Chains:
        return rise(m.elongation, 0.35, 0.8) * bonus(swimming, 0.7);
    case Goal::Enduring:
        return rise(m.creatures, 2.0, 14.0) * rise(m.largest, 0.45, 0.05) * bonus(swimming, 0.2) *
               bonus(rise(m.diversity, 0.0, 0.5), 0.75);
    case Goal::Hunts:
        return m.hunted / (m.hunted + 0.15) * bonus(swimming, 0.3) * bonus(rise(m.diversity, 0.0, 0.5), 0.75);
    case Goal::Large:
        return rise(m.size, 150.0, 600.0) * bonus(swimming, 0.7);
    }
    return bonus(swimming, 0.8) * bonus(rise(m.diversity, 0.0, 0.5), 0.75) * bonus(rise(m.largest, 0.4, 0.1), 0.55);
}

} // namespace

std::span<const GoalInfo> goalInfos() {
    return kGoalInfos;
}

double scoreOf(const Measures& measures, const Rules& rules, Goal goal) {
    if (measures.creatures == 0.0) {
        return 0.0;
    }
    const double ofManyBodies = hasUnlimitedRange(rules) ? 1.0 : apartnessOf(measures) * detailOf(measures);
    return std::round(formOf(measures) * ofManyBodies * fitOf(measures, goal) * 1e4) / 1e4;
}

bool isDull(const Measures& measures, const Rules& rules) {
    return rules.law != Law::None && formOf(measures) < 0.3;
}

bool isHopeless(const Measures& measures, const Rules& rules) {
    return rules.law != Law::None && (measures.gathered < 0.3 || measures.layering < 0.12);
}

bool hasFused(const Measures& measures, const Rules& rules) {
    return !rules.lifeCycle.enabled && measures.largest > 0.5;
}

} // namespace corpuscle

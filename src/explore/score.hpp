#pragma once

#include "explore/measures.hpp"

namespace corpuscle {

enum class Goal : std::uint8_t { Variety, Swimmers, Cells, Chains, Large, Enduring, Hunts };

struct GoalInfo {
    Goal goal;
    std::string_view key; ///< As the command line spells it.
    std::string_view label;
    std::string_view help;
};

/// In the order of Goal. The first is the default.
std::span<const GoalInfo> goalInfos();

/// From 0 to 1. A gas, a frozen lattice, a single lump and a frantic blur are near 0 under every goal.
/// The rules say whether one body is all that can be hoped for, as it is when a force has no limit to its range.
double scoreOf(const Measures& measures, const Rules& rules, Goal goal = Goal::Variety);

/// Whether a settled world is not worth a look. A small piece of the world is enough to tell.
bool isDull(const Measures& measures, const Rules& rules);

/// Whether a world that is half settled shows so little that it need not be run further.
bool isHopeless(const Measures& measures, const Rules& rules);

/// Whether one lump has most of a world, and nothing will part it again.
bool hasFused(const Measures& measures, const Rules& rules);

} // namespace corpuscle

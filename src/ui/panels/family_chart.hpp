#pragma once

#include "sandbox/chronicle.hpp"

namespace corpuscle {

/// Each family's share of the living over time, as stacked bands. Returns the living family that was clicked.
std::optional<CreatureId> drawFamilyChart(std::span<const Chronicle::Entry> entries);

} // namespace corpuscle

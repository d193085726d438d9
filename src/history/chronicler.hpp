#pragma once

#include "analysis/kept_creature.hpp"

namespace corpuscle {

/// The last stage of a step, which adds what the life cycle has just done to the world's history.
void recordHistory(World& world);

/// Whether that would do anything.
bool isHistoryDue(const World& world);

/// The same after the user has added, divided or killed creatures.
void recordFamilies(World& world);

/// Makes a living family that has just been brought in a species of this name.
void introduce(World& world, CreatureId family, std::string_view name);

/// Its specimen, under the world's present rules. Throws Error if nothing is left of that.
KeptCreature bringBack(const World& world, const View& view, const Species& species);

} // namespace corpuscle

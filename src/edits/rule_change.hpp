#pragma once

#include "edits/edit.hpp"

namespace corpuscle {

/// Takes a type out of the rules and the genomes, with its particles.
void dropType(World& world, TypeIndex type);

/// Gives a running world the edit's rules, which must be valid, and makes its particles follow.
void changeRules(World& world, const SetRules& edit);

/// Whether the edit adds, removes or rearranges particles or creatures, so that the old rules would not undo it.
bool changesPopulation(const Rules& before, const SetRules& edit);

} // namespace corpuscle

#pragma once

#include "sandbox/edit.hpp"

namespace corpuscle {

/// Gives a running world the edit's rules, which must be valid, and makes its particles follow.
void changeRules(World& world, const SetScene& edit);

/// Whether the edit adds, removes or rearranges particles or creatures, so that the old rules would not undo it.
bool changesPopulation(const Rules& before, const SetScene& edit);

} // namespace corpuscle

#pragma once

#include "edits/edit.hpp"

namespace corpuscle {

/// Takes a type out of the rules and the genomes, with its particles.
void dropType(World& world, TypeIndex type);

/// Gives a running world the edit's rules, which must be valid, and makes its particles follow.
void changeRules(World& world, const SetRules& edit);

/// False if the edit changes the population, or writes over masses or digits that only the particles hold.
bool isUndoneByOldRules(const World& world, const SetRules& edit);

} // namespace corpuscle

#pragma once

#include "analysis/kept_creature.hpp"

#include <optional>

namespace corpuscle {

inline constexpr std::size_t kMostInArena = 4;

/// A food web with no mutation, under the rules of the first creature, in which each has a few copies that are one
/// species. Throws Error unless there are from two to kMostInArena, and if one cannot live there.
World makeArena(std::span<const KeptCreature> creatures, std::uint64_t seed);

/// Whether it looks like a world that makeArena began, which holds also after a save.
bool isArena(const World& world);

/// Who has won, as a sentence: the last species alive, or the largest once the time is up. Empty until then.
std::optional<std::string> verdictOf(const World& arena);

} // namespace corpuscle

#pragma once

#include <corpuscle/world.hpp>

#include <optional>

// Reading and changing a history, apart from what its world does.

namespace corpuscle {

inline constexpr std::size_t kLongestName = 80; ///< Of a species, in bytes.

/// Null if it is not alive.
const Family* findFamily(const NaturalHistory& history, CreatureId id);

/// The nearest family from `source` on back that has a name. Null if there is none.
const Species* namedFrom(const NaturalHistory& history, CreatureId source);

/// Its numbers at a step, between those that were counted. They are 0 outside its life.
Headcount headcountAt(const Species& species, std::uint64_t step);

/// The sum of its share over time, in steps.
double weightOf(const Species& species);

/// The living species with the largest share. Null if there is none.
const Species* rulerOf(const NaturalHistory& history);

/// The family must have a name.
Species& editSpecies(NaturalHistory& history, CreatureId family);

/// Makes the families and species that stem from one stem from its own source.
void skipSource(NaturalHistory& history, CreatureId family, CreatureId source);

void addEvent(NaturalHistory& history, const Event& event);

/// Drops the least of the extinct species, with their events, and the oldest events, until it is within its bounds.
void prune(NaturalHistory& history);

/// Throws Error on an empty or overlong name, and on a family that has none.
void renameSpecies(NaturalHistory& history, CreatureId family, std::string_view name);

/// Marks that the user has changed the world now. It does nothing in a world that has no history.
void noteEdit(World& world);

/// Later types move up by one.
void removeType(NaturalHistory& history, TypeIndex type);

/// Moments of one world in order, each with the step of the next edit, if that comes before the next moment.
using EarlierWorlds = std::vector<std::pair<World, std::optional<std::uint64_t>>>;

/// Gives an earlier moment of a world what `later` knows of the time until then. It keeps its notes and families.
void recallPast(World& earlier, const NaturalHistory& later);

/// Throws Error on a history that no run of this world could have left.
void validateHistory(const World& world);

} // namespace corpuscle

#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// Two words that no other species of the world has. The first is that of `kin`, unless that is null.
std::string drawName(const World& world, CreatureId family, const Species* kin);

/// The colour that lies farthest from those of the living species, and of the one that it stems from.
Color distinctColor(const NaturalHistory& history, CreatureId family, const Species* ancestor);

/// That of its species. Without one, families that arise one after another get far-apart hues.
Color familyColor(const NaturalHistory& history, CreatureId family);

} // namespace corpuscle

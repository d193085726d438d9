#pragma once

#include <corpuscle/world.hpp>

#include <bitset>

// A guest is made of types that a stamp brought. No start can make those again, so what starts or resizes a world's
// own population leaves them be. The rules alone tell them apart, so this holds in a saved world too.

namespace corpuscle {

using TypeSet = std::bitset<kMaxTypes>;

/// The types of which the start has none, and which no decay or reaction of the others leads to.
TypeSet guestTypes(const Rules& rules);

/// The world's guests alone, where they are. Their dust is left out.
World guestsOf(const World& world);

/// The world at step 0, with its guests as they are now.
World respawnedWithGuests(const World& world, std::uint64_t seed);

/// After a count has been shared among all types, gives the guests' share to the most numerous of the others.
void takeBackGuestsShare(Rules& rules, const Rules& before);

} // namespace corpuscle

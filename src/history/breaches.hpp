#pragma once

#include <corpuscle/world.hpp>

// The events of a world whose walls change.

namespace corpuscle {

/// Tells whether the change from `before` to the world's rules has parted the living, or let them meet.
void noteNewLand(World& world, const Rules& before);

/// Tells what the latest breach has done, once it has had time to. `sinceLast` is the steps since the last call.
void noteAftermaths(World& world, std::uint64_t sinceLast);

} // namespace corpuscle

#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// A body that a wall runs through divides there if both parts can live. Otherwise the smaller part becomes dust.
void cutBodies(World& world);

} // namespace corpuscle

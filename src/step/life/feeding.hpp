#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// Dust joins the nearest creature whose mouth it is in. Creatures that were born in this step do not eat yet.
void feedCreatures(World& world);

} // namespace corpuscle

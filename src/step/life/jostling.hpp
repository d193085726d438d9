#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// One step of what moves the bodies of a food web whole: each turns as it steers, makes way for those that it
/// touches, and is carried along by a hunter that has it in its jaws. It swims by its own forces alone.
void turnAndJostle(World& world);

} // namespace corpuscle

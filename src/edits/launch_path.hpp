#pragma once

#include "edits/edit.hpp"

#include <corpuscle/world.hpp>

#include <vector>

namespace corpuscle {

/// Where a new body would go in the next `steps` steps. It is simulated among the world's heaviest bodies and a sample
/// that stands for the rest, so that it is quick at any count. The path ends early if the body leaves the world.
std::vector<Vec2> predictLaunch(const World& world, const Launch& launch, int steps);

} // namespace corpuscle

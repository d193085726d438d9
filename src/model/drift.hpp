#pragma once

#include <corpuscle/world.hpp>

namespace corpuscle {

/// The attractions at the world's step. Each eases from one random offset to the next, so drift needs no saved state.
Matrix driftedAttraction(const World& world);

} // namespace corpuscle

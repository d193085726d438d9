#pragma once

#include <corpuscle/world.hpp>

#include <string>

namespace corpuscle {

/// What sums the forces on so many particles, as users are told it: "grid", or "grid + tree".
std::string describeSolvers(const Rules& rules, std::size_t count);

} // namespace corpuscle

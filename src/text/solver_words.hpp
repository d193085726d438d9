#pragma once

#include <corpuscle/world.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace corpuscle {

/// What sums the forces on so many particles, as users are told it: "grid", or "grid on gpu + tree".
std::string describeSolvers(const Rules& rules, std::size_t count, bool hasGpu = false);

/// Why a graphics card would have nothing to do in the world's next step, as a clause.
std::optional<std::string_view> whyGpuIsIdle(const World& world);

} // namespace corpuscle

#pragma once

#include <corpuscle/rules.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace corpuscle {

/// Why a feature cannot work in a world.
struct Obstacle {
    std::string_view reason; ///< A clause, such as "dust would leave an open world".
    std::string_view keys;   ///< What to set in a scene file.

    std::string refusal() const { return "The life cycle cannot work here: " + std::string(reason) + "."; }
};

/// It looks at the rest of the rules, whether or not the life cycle is on.
std::optional<Obstacle> obstacleToLife(const Rules& rules);

/// The same for the precise solver, and for merging or bouncing.
std::optional<Obstacle> obstacleToPrecision(const Rules& rules);
std::optional<Obstacle> obstacleToCollisions(const Rules& rules);

/// Past this many particles, the speed that Rules::portable costs is worth more than what it gives.
inline constexpr std::size_t kMostForPortable = 20'000;

} // namespace corpuscle

#pragma once

#include <corpuscle/ecosystem.hpp>

#include <algorithm>
#include <optional>

namespace corpuscle {

/// In particles.
inline constexpr std::size_t kSmallestCreature = 12;

/// A creature's position in Ecosystem::living.
inline std::optional<Membership> findLiving(const Ecosystem& ecosystem, CreatureId id) {
    const auto found = std::ranges::lower_bound(ecosystem.living, id, {}, &Individual::id);
    if (found == ecosystem.living.end() || found->id != id) {
        return std::nullopt;
    }
    return static_cast<Membership>(found - ecosystem.living.begin());
}

} // namespace corpuscle

#pragma once

#include "model/geometry.hpp"
#include "model/space.hpp"

#include <corpuscle/origin.hpp>
#include <corpuscle/world.hpp>

#include <cstdint>
#include <span>

namespace corpuscle {

inline constexpr std::size_t kLargestKeptCreature = 20'000; ///< In particles.

/// A creature that has been taken out of its world, with all that it needs to go on living.
struct KeptCreature {
    Origin origin;
    View view;
    World world; ///< It has the creature alone, around its centre. A genome is that of its one living creature.

    KeptCreature named(std::string name) const;
    /// The distance from its centre to its farthest particle.
    double extent() const;

    /// Null for a clump.
    const Genome* genome() const {
        return world.ecosystem.living.empty() ? nullptr : &world.ecosystem.living[0].genome;
    }

    /// Its world without the life cycle, so that it stays as it is. The genome becomes part of the table.
    World alone() const;
};

/// `members` are indices of particles, of which there is at least one.
Vec3 centreOf(const World& world, std::span<const std::uint32_t> members);
/// Throws Error if there are too many members.
KeptCreature takeCreature(const World& world, const View& view, std::span<const std::uint32_t> members,
                          std::string name);

/// Throws Error on a world that is not one creature.
void validate(const KeptCreature& kept);

} // namespace corpuscle

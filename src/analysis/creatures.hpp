#pragma once

#include "model/genome.hpp"
#include "model/land/basins.hpp"
#include "model/physique.hpp"

#include <corpuscle/world.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace corpuscle {

/// The body of a living creature, or else a clump: a connected patch of the world in which particles are far denser
/// than they would be if spread evenly.
struct CreatureBody {
    std::size_t size = 0; ///< In particles.
    Vec3 centre;          ///< Inside the world's box, even if the creature lies across the seam.
    Vec3 velocity;        ///< The mean of its particles'.
    double radius = 0.0;  ///< The RMS distance of its particles from the centre.
    Physique physique;
    Basin basin = 0; ///< These two are those at the centre of a living one.
    Vec2 medium;

    /// Its velocity through the medium.
    Vec3 swimming() const { return velocity - lifted(medium); }

    /// The radius of a circle that holds nearly all of it.
    double rim() const { return 1.7 * radius; }

    /// In its own lengths, the radius of the disc or ball that its particles would fill evenly.
    double girth() const {
        return (physique.isSolid ? std::sqrt(5.0 / 3.0) : std::numbers::sqrt2) * radius / physique.meanScale();
    }

    /// How far that reaches from its centre, along a vector of length 1.
    double reachToward(Vec3 unit) const { return girth() / physique.toOwn(unit).length(); }
};

/// Sums over a body's particles. Their places count from one of them, which carries them across the seam.
struct BodySums {
    std::size_t size = 0;
    Vec3 anchor;
    Vec3 offsets;
    Vec3 velocities;
    double squaredOffsets = 0.0;
};

/// From the sums of each of Ecosystem::living. It reads no particles.
std::vector<CreatureBody> livingBodies(const World& world, std::span<const BodySums> sums);

inline constexpr std::uint32_t kNoCreature = UINT32_MAX;

struct CreatureBodies {
    std::vector<CreatureBody> all;
    std::vector<std::uint32_t> ofParticle; ///< For each particle, an index into `all`, or kNoCreature.
};

/// The largest first. It takes time in proportion to the number of particles, and much less of it
/// than a step does.
CreatureBodies findClumps(const World& world);

/// In the order of Ecosystem::living. One that an edit has left with no particles has the size 0.
CreatureBodies livingCreatures(const World& world);

/// The living creatures if the world has any, and else its clumps.
CreatureBodies findCreatures(const World& world);

} // namespace corpuscle

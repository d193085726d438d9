#pragma once

#include <corpuscle/world.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace corpuscle {

struct CreatureFacts {
    Individual individual; ///< Its id is 0 for a clump.
    std::size_t particles = 0;
    double x = 0.0; ///< The centre. It is inside the world's box, even if the creature lies across a wrapped edge.
    double y = 0.0;
    double vx = 0.0; ///< The mean over its particles.
    double vy = 0.0;
    double radius = 0.0;   ///< The RMS distance of its particles from the centre.
    double fullSize = 0.0; ///< The particles at which it divides while young. 0 for a clump.
    bool hunts = false;
    double z = 0.0; ///< These two are 0 in a plane.
    double vz = 0.0;
};

/// The living creatures in order of id. A world that has none lists its clumps, the largest first.
/// Throws Error on an invalid world.
std::vector<CreatureFacts> listCreatures(const World& world);

/// "divided", "eaten", "starved", "crowded" or "killed". Empty for Fate::Lives.
std::string_view nameOf(Fate fate);

struct Measure {
    std::string name;
    std::optional<double> value; ///< Empty where it has no meaning, as a potential energy has for a chase.
};

/// The columns of `corpuscle-cli run --stats`, in their order. Energy adds those of `--energy`, and takes every pair.
/// `threads` = 0 uses every core. Throws Error on an invalid world.
std::vector<Measure> measureWorld(const World& world, bool withEnergy = false, int threads = 0);

} // namespace corpuscle

#pragma once

#include "model/land/land_map.hpp"
#include "step/device.hpp"
#include "step/forces/pair_table.hpp"

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

// A world in the form that the kernels read, and back.

namespace corpuscle::gpu {

using glm::ivec2, glm::ivec3, glm::mat4, glm::uint, glm::uvec2, glm::vec2, glm::vec3, glm::vec4;

#include "gpu/records.glsl"

struct Columns {
    std::vector<Place> places;
    std::vector<Motion> motions;
    std::vector<ParticleId> ids;
};

Columns packParticles(const World& world);
Particles unpackParticles(const Columns& columns, bool hasOwners, bool hasDepth);

struct LandRecords {
    std::vector<LandCell> cells;
    std::vector<std::uint32_t> listed;
    std::vector<WallPiece> pieces;
};

LandRecords packLand(const LandMap& map);

Settings settingsOf(const World& world, const PairTable& table);

/// For each ordered pair of types.
std::vector<vec4> termsOf(const PairTable& table);

/// `sizes` are the bodies' numbers of particles.
std::vector<Shape> shapesOf(const World& world, std::span<const std::size_t> sizes);

Jostle jostleOf(const CreatureBody& body, const BodyMove& move);
Whirl whirlOf(const Stirring& stirring);
BodySums bodySumsOf(const Sums& sums);

} // namespace corpuscle::gpu

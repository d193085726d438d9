#pragma once

#include "model/land/land_map.hpp"

#include <corpuscle/simulation.hpp>

#include <span>

// The parts of a step that move each particle on its own. Each acts on the particles from `begin` to `end`.

namespace corpuscle {

/// x += v dt/2, as far as walls let it.
void moveHalfStep(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);

/// Changes velocities by the forces, and by drag and heat, which are integrated exactly. Then it limits the speed.
/// Both are as the medium sees them. `swiftness`, unless it is empty, multiplies each particle's limit.
void kick(const World& world, const Forces& forces, Particles& particles, std::size_t begin, std::size_t end,
          std::span<const float> swiftness = {});

/// Whether all positions and velocities are finite.
bool isFinite(const Particles& particles, std::size_t begin, std::size_t end);

} // namespace corpuscle

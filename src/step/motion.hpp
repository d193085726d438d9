#pragma once

#include "model/land/land_map.hpp"

#include <corpuscle/simulation.hpp>

#include <span>

// The parts of a step that move each particle on its own. Each acts on the particles from `begin` to `end`.

namespace corpuscle {

/// x += v dt/2, as far as walls let it.
void moveHalfStep(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end);

/// How far each of some particles is to move.
struct Ways {
    explicit Ways(std::size_t count) : x(count), y(count) {}

    void set(std::size_t index, Vec2 way) {
        x[index] = static_cast<float>(way.x);
        y[index] = static_cast<float>(way.y);
    }

    std::vector<float> x;
    std::vector<float> y;
};

/// Moves those from `begin` on, as far as walls let them.
void moveAll(const Rules& rules, const Ways& ways, Particles& particles, std::size_t begin);

/// Changes velocities by the forces, and by drag and heat, which are integrated exactly. Then it limits the speed.
/// Both are as the medium sees them. `swiftness`, unless it is empty, multiplies each particle's limit.
void kick(const World& world, const Forces& forces, Particles& particles, std::size_t begin, std::size_t end,
          std::span<const float> swiftness = {});

/// Whether all positions and velocities are finite.
bool isFinite(const Particles& particles, std::size_t begin, std::size_t end);

} // namespace corpuscle

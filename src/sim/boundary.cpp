#include "sim/boundary.hpp"

#include "sim/spawn.hpp"
#include "sim/type_table.hpp"

#include <cmath>

namespace corpuscle {
namespace {

double positiveRemainder(double value, double period) {
    const double remainder = std::fmod(value, period);
    return remainder < 0.0 ? remainder + period : remainder;
}

/// Folds a coordinate into [-room, room], however many times it would have crossed.
void reflect(float& position, float& velocity, double room) {
    if (std::abs(position) <= room || !std::isfinite(position)) {
        return;
    }
    if (room <= 0.0) { // The particle is wider than the world.
        position = 0.0F;
        velocity = 0.0F;
        return;
    }
    const double unfolded = positiveRemainder(position + room, 4.0 * room);
    const bool isMirrored = unfolded > 2.0 * room;
    position = static_cast<float>(isMirrored ? 3.0 * room - unfolded : unfolded - room);
    if (std::abs(position) > room) { // Rounding to single precision went outward.
        position = std::nextafter(position, 0.0F);
    }
    velocity = isMirrored ? -velocity : velocity;
}

void bounce(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    const double squaredRadius = squaredRadiusPerMass(rules);
    const double halfWidth = rules.width / 2.0;
    const double halfHeight = rules.height / 2.0;
    for (std::size_t i = begin; i < end; ++i) {
        const double gap = std::min(halfWidth - std::abs(particles.x[i]), halfHeight - std::abs(particles.y[i]));
        if (gap * std::abs(gap) < particles.mass[i] * squaredRadius) {
            const double radius = radiusOf(rules, particles.mass[i]);
            reflect(particles.x[i], particles.vx[i], halfWidth - radius);
            reflect(particles.y[i], particles.vy[i], halfHeight - radius);
        }
    }
}

/// The flat law's own walls, which hold a particle's centre.
void stopAndTurn(std::vector<float>& positions, std::vector<float>& velocities, double size, std::size_t begin,
                 std::size_t end) {
    auto wall = static_cast<float>(size / 2.0);
    wall = wall > size / 2.0 ? std::nextafter(wall, 0.0F) : wall;
    for (std::size_t i = begin; i < end; ++i) {
        if (std::abs(positions[i]) > wall && std::isfinite(positions[i])) {
            positions[i] = std::copysign(wall, positions[i]);
            velocities[i] = -velocities[i];
        }
    }
}

void wrapAround(std::vector<float>& positions, double size, std::size_t begin, std::size_t end) {
    const double half = size / 2.0;
    for (std::size_t i = begin; i < end; ++i) {
        if (float& position = positions[i]; std::abs(position) > half) {
            position = static_cast<float>(positiveRemainder(position + half, size) - half);
            if (std::abs(position) > half) {
                position = std::nextafter(position, 0.0F);
            }
        }
    }
}

void respawnStrays(const World& world, Particles& particles, std::size_t begin, std::size_t end) {
    const double limit = world.rules.width / 2.0;
    for (std::size_t i = begin; i < end; ++i) {
        const double x = particles.x[i];
        const double y = particles.y[i];
        if (x * x + y * y > limit * limit && std::isfinite(x + y)) {
            Particle fresh = spawnParticle(world, particles.type[i], particles.id[i]);
            fresh.mass = particles.mass[i];
            // A pattern may reach past the limit, as the corners of the world's box do.
            if (const double distance = std::hypot(double{fresh.x}, double{fresh.y}); distance > limit) {
                const double inward = 0.999 * (limit / distance) * (limit / distance);
                fresh.x = static_cast<float>(fresh.x * inward);
                fresh.y = static_cast<float>(fresh.y * inward);
            }
            particles.set(i, fresh);
        }
    }
}

} // namespace

void applyBoundary(const World& world, Particles& particles, std::size_t begin, std::size_t end) {
    switch (world.rules.boundary) {
    case Boundary::Bounce:
        if (world.rules.law == Law::Flat) {
            stopAndTurn(particles.x, particles.vx, world.rules.width, begin, end);
            stopAndTurn(particles.y, particles.vy, world.rules.height, begin, end);
        } else {
            bounce(world.rules, particles, begin, end);
        }
        break;
    case Boundary::Wrap:
        wrapAround(particles.x, world.rules.width, begin, end);
        wrapAround(particles.y, world.rules.height, begin, end);
        break;
    case Boundary::Respawn:
        respawnStrays(world, particles, begin, end);
        break;
    case Boundary::Open:
        break;
    }
}

} // namespace corpuscle

#include "step/boundary.hpp"

#include "model/geometry.hpp"
#include "model/land/land_map.hpp"
#include "model/plan.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "step/spawn.hpp"

#include <cmath>
#include <span>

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
    position = roundInward(isMirrored ? 3.0 * room - unfolded : unfolded - room, room);
    velocity = isMirrored ? -velocity : velocity;
}

void stopAndTurn(std::vector<float>& positions, std::vector<float>& velocities, double size, std::size_t begin,
                 std::size_t end) {
    const float wall = roundInward(size / 2.0, size / 2.0);
    for (std::size_t i = begin; i < end; ++i) {
        if (std::abs(positions[i]) > wall && std::isfinite(positions[i])) {
            positions[i] = std::copysign(wall, positions[i]);
            velocities[i] = -velocities[i];
        }
    }
}

void wrapAround(std::span<float> positions, double size) {
    const double half = size / 2.0;
    const float inside = roundInward(half, half);
    const auto isOutside = [inside](float position) { return std::abs(position) > inside; };
    // Few batches hold a particle that crossed, and the compiler vectorises the test for one.
    constexpr std::size_t kBatch = 64;
    for (std::size_t first = 0; first < positions.size(); first += kBatch) {
        const std::span batch = positions.subspan(first, std::min(kBatch, positions.size() - first));
        int outside = 0;
        for (const float position : batch) {
            outside += isOutside(position) ? 1 : 0;
        }
        for (float& position : batch.first(outside > 0 ? batch.size() : 0)) {
            if (isOutside(position)) {
                position = roundInward(positiveRemainder(position + half, size) - half, half);
            }
        }
    }
}

void respawnStrays(const World& world, Particles& particles, std::size_t begin, std::size_t end) {
    const double limit = world.rules.width / 2.0;
    for (std::size_t i = begin; i < end; ++i) {
        if (const Vec3 place = placeInSpace(particles, i);
            dot(place, place) > limit * limit && std::isfinite(place.x + place.y + place.z)) {
            Particle fresh = spawnParticle(world, particles.type[i], particles.id[i]);
            fresh.mass = particles.mass[i];
            // A pattern may reach past the limit, as the corners of the world's box do.
            if (const double distance = Vec3{fresh.x, fresh.y, fresh.z}.length(); distance > limit) {
                const double inward = 0.999 * (limit / distance) * (limit / distance);
                fresh.x = static_cast<float>(fresh.x * inward);
                fresh.y = static_cast<float>(fresh.y * inward);
                fresh.z = static_cast<float>(fresh.z * inward);
            }
            particles.set(i, fresh);
        }
    }
}

void reflectRims(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    const double squaredRadius = squaredRadiusPerMass(rules);
    const double halfWidth = rules.width / 2.0;
    const double halfHeight = rules.height / 2.0;
    const Landscape land(rules);
    for (std::size_t i = begin; i < end; ++i) {
        const double gap = std::min(halfWidth - std::abs(particles.x[i]), halfHeight - std::abs(particles.y[i]));
        if (gap * std::abs(gap) < particles.mass[i] * squaredRadius) {
            const double radius = radiusOf(rules, particles.mass[i]);
            const Vec2 before = positionOf(particles, i);
            reflect(particles.x[i], particles.vx[i], halfWidth - radius);
            reflect(particles.y[i], particles.vy[i], halfHeight - radius);
            if (gap >= 0.0 && !land.isOpen(before, positionOf(particles, i) - before)) {
                setPosition(particles, i, before); // A wall runs nearer to the edge than its radius.
            }
        }
    }
    for (std::size_t i = begin; i < end && inSpace(rules) && !particles.z.empty(); ++i) {
        reflect(particles.z[i], particles.vz[i], rules.depth / 2.0 - radiusOf(rules, particles.mass[i]));
    }
}

void stopCentres(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    stopAndTurn(particles.x, particles.vx, rules.width, begin, end);
    stopAndTurn(particles.y, particles.vy, rules.height, begin, end);
}

} // namespace

void applyBoundary(const World& world, Particles& particles, std::size_t begin, std::size_t end) {
    switch (world.rules.boundary) {
    case Boundary::Bounce:
        (integratorOf(world.rules) == Integrator::Passes ? stopCentres : reflectRims)(world.rules, particles, begin,
                                                                                      end);
        break;
    case Boundary::Wrap:
        for (std::size_t axis = 0; axis < axesOf(world.rules) && !(particles.*kPlaces[axis]).empty(); ++axis) {
            wrapAround(std::span(particles.*kPlaces[axis]).subspan(begin, end - begin), world.rules.*kSizes[axis]);
        }
        break;
    case Boundary::Respawn:
        respawnStrays(world, particles, begin, end);
        break;
    case Boundary::Open:
        break;
    }
}

} // namespace corpuscle

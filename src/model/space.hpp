#pragma once

#include "model/geometry.hpp"

#include <corpuscle/simulation.hpp>

#include <array>

// What has a third axis. In a plane that is 0, and adding it changes no bit.

namespace corpuscle {

inline bool inSpace(const Rules& rules) {
    return rules.depth > 0.0;
}

inline std::size_t axesOf(const Rules& rules) {
    return inSpace(rules) ? 3 : 2;
}

/// The factor on lengths that multiplies an area, or in space a volume, by `growth`.
inline double lengthsFor(const Rules& rules, double growth) {
    return inSpace(rules) ? portable::pow(growth, 1.0 / 3.0) : std::sqrt(growth);
}

/// The world's area, or in space its volume.
inline double roomOf(const Rules& rules) {
    return rules.width * rules.height * (inSpace(rules) ? rules.depth : 1.0);
}

// For loops over the axes.
inline constexpr std::array kSizes{&Rules::width, &Rules::height, &Rules::depth};
inline constexpr std::array kPlaces{&Particles::x, &Particles::y, &Particles::z};
inline constexpr std::array kVelocities{&Particles::vx, &Particles::vy, &Particles::vz};
inline constexpr std::array kForceParts{&Forces::x, &Forces::y, &Forces::z};

struct Vec3 {
    double x = 0.0;
    double y = 0.0;
    double z = 0.0;

    double length() const { return std::sqrt(x * x + y * y + z * z); }
    Vec2 flat() const { return {x, y}; }

    bool operator==(const Vec3&) const = default;
    friend Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend Vec3 operator*(Vec3 a, double factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
    friend double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
};

inline constexpr std::array kAxes{&Vec3::x, &Vec3::y, &Vec3::z};

inline Vec3 lifted(Vec2 flat, double z = 0.0) {
    return {flat.x, flat.y, z};
}

/// Of length 1, unless the vector is 0.
inline Vec3 directionOf(Vec3 vector) {
    const double length = vector.length();
    return length > 0.0 ? vector * (1.0 / length) : vector;
}

inline Vec3 placeInSpace(const Particles& particles, std::size_t index) {
    return {particles.x[index], particles.y[index], particles.z.empty() ? 0.0F : particles.z[index]};
}

inline Vec3 velocityInSpace(const Particles& particles, std::size_t index) {
    return {particles.vx[index], particles.vy[index], particles.vz.empty() ? 0.0F : particles.vz[index]};
}

inline void setPlaceInSpace(Particles& particles, std::size_t index, Vec3 place) {
    setPosition(particles, index, place.flat());
    if (!particles.z.empty()) {
        particles.z[index] = representable(place.z);
    }
}

inline void setVelocityInSpace(Particles& particles, std::size_t index, Vec3 velocity) {
    setVelocity(particles, index, velocity.flat());
    if (!particles.vz.empty()) {
        particles.vz[index] = representable(velocity.z);
    }
}

/// As `separation`.
inline Vec3 separationInSpace(const Rules& rules, Vec3 from, Vec3 to) {
    const bool wraps = rules.boundary == Boundary::Wrap && inSpace(rules);
    return lifted(separation(rules, from.flat(), to.flat()),
                  wraps ? nearestImage(to.z - from.z, rules.depth) : to.z - from.z);
}

/// Zeros, along each axis that the rules have.
inline void clearForces(const Rules& rules, std::size_t count, Forces& forces) {
    for (std::size_t axis = 0; axis < kForceParts.size(); ++axis) {
        (forces.*kForceParts[axis]).assign(axis < axesOf(rules) ? count : 0, 0.0F);
    }
}

/// Which way a camera looks. It has no perspective, so each point has a place in the plane of the picture, and a height
/// above that. Without a turn, those are its x, y and z.
struct Attitude {
    Vec3 right{1.0, 0.0, 0.0};
    Vec3 up{0.0, 1.0, 0.0};

    Vec3 toward() const { return cross(right, up); }
    Vec2 flat(Vec3 point) const { return {dot(right, point), dot(up, point)}; }
    double heightOf(Vec3 point) const { return dot(toward(), point); }
    Vec3 pointAt(Vec2 place, double height = 0.0) const { return right * place.x + up * place.y + toward() * height; }

    /// The point at z = 0 that has this place.
    Vec2 onMiddlePlane(Vec2 place) const { return pointAt(place, -pointAt(place).z / toward().z).flat(); }

    bool operator==(const Attitude&) const = default;
};

/// From a place in the picture to where a point shows. A wrapped plane shows it again and again, and the nearest
/// counts.
inline Vec2 wayInPicture(const Rules& rules, const Attitude& attitude, Vec2 from, Vec3 to) {
    return inSpace(rules) ? attitude.flat(to) - from : separation(rules, from, to.flat());
}

} // namespace corpuscle

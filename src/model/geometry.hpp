#pragma once

#include "model/portable_math.hpp"
#include "model/rounding.hpp"

#include <corpuscle/world.hpp>

#include <cmath>

namespace corpuscle {

/// A point or a velocity in the world's plane.
struct Vec2 {
    double x = 0.0;
    double y = 0.0;

    double length() const { return std::sqrt(x * x + y * y); }

    bool operator==(const Vec2&) const = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive if `b` points anticlockwise of `a`.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 positionOf(const Particles& particles, std::size_t index) {
    return {particles.x[index], particles.y[index]};
}

inline Vec2 velocityOf(const Particles& particles, std::size_t index) {
    return {particles.vx[index], particles.vy[index]};
}

inline void setPosition(Particles& particles, std::size_t index, Vec2 position) {
    particles.x[index] = representable(position.x);
    particles.y[index] = representable(position.y);
}

inline void setVelocity(Particles& particles, std::size_t index, Vec2 velocity) {
    particles.vx[index] = representable(velocity.x);
    particles.vy[index] = representable(velocity.y);
}

inline Vec2 polar(double length, double angle) {
    return {length * portable::cos(angle), length * portable::sin(angle)};
}

/// Anticlockwise, by the angle of a vector of length 1.
inline Vec2 turned(Vec2 vector, Vec2 unit) {
    return {vector.x * unit.x - vector.y * unit.y, vector.x * unit.y + vector.y * unit.x};
}

/// The same by an angle in radians.
inline Vec2 turned(Vec2 vector, double angle) {
    return turned(vector, polar(1.0, angle));
}

/// Of length 1, unless the vector is 0.
inline Vec2 directionOf(Vec2 vector) {
    const double length = vector.length();
    return length > 0.0 ? vector * (1.0 / length) : vector;
}

/// The shortest of the ways along one axis that differ by whole sizes.
inline double nearestImage(double way, double size) {
    return std::abs(way) <= size / 2.0 ? way : way - size * std::round(way / size);
}

/// The way from one point to another, through the nearest image if the world wraps.
inline Vec2 separation(const Rules& rules, Vec2 from, Vec2 to) {
    const Vec2 d = to - from;
    if (rules.boundary != Boundary::Wrap) {
        return d;
    }
    return {nearestImage(d.x, rules.width), nearestImage(d.y, rules.height)};
}

} // namespace corpuscle

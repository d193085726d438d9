#pragma once

#include "analysis/creatures.hpp"

// What moves the bodies of a food web whole: each turns as it steers, makes way for those that it touches, and is
// carried along by a hunter that has it in its jaws. It swims by its own forces alone.

namespace corpuscle {

/// A body's turn in one step: about z, and in space about the line through its sides.
struct Turn {
    Vec3 of(Vec3 way) const {
        if (climb.y != 0.0) {
            const Vec2 upright = turned(Vec2{dot(axis, way.flat()), way.z}, climb);
            way = lifted(turned(Vec2{upright.x, cross(axis, way.flat())}, axis), upright.y);
        }
        return lifted(turned(way.flat(), level), way.z);
    }

    Vec2 axis; ///< Each of these has length 1.
    Vec2 level;
    Vec2 climb{1.0, 0.0};
};

struct BodyMove {
    Turn turn; ///< About its centre.
    Vec3 shift;
};

/// Whether this stage runs.
inline bool jostles(const World& world) {
    return hasFoodWeb(world.rules) && world.ecosystem != Ecosystem{};
}

/// Turns the creatures' headings by one step, and returns how each body is to follow. It reads no particles.
std::vector<BodyMove> turnHeadings(World& world, std::span<const CreatureBody> bodies);

/// The whole stage.
void turnAndJostle(World& world);

} // namespace corpuscle

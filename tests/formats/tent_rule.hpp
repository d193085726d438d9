#pragma once

#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "model/geometry.hpp"

#include <functional>

namespace corpuscle::test {

/// The step of another program that has the tent law, in that program's units.
struct TentProgram {
    double unit; ///< Our length for its length of 1.
    double dt;
    std::vector<std::vector<double>> attraction;
    std::vector<std::vector<double>> core;
    std::vector<std::vector<double>> range;
    std::function<Vec2(Vec2 velocity, Vec2 force)> accelerate;

    double force(std::size_t a, std::size_t b, double r) const {
        if (r < core[a][b]) {
            return r / core[a][b] - 1;
        }
        const double fromPeak = std::abs(2 * r - core[a][b] - range[a][b]) / (range[a][b] - core[a][b]);
        return r < range[a][b] ? attraction[a][b] * (1 - fromPeak) : 0;
    }
};

/// Our positions are half a drift behind the program's, and the velocities are the same.
inline void checkFollows(const TentProgram& program, const World& start, int steps) {
    const double side = start.rules.boundary == Boundary::Wrap ? start.rules.width / program.unit : 1e30;
    const auto nearest = [side](Vec2 d) { return Vec2{std::remainder(d.x, side), std::remainder(d.y, side)}; };
    const auto placeOf = [&](const Particles& all, std::size_t i) {
        return (positionOf(all, i) + velocityOf(all, i) * (program.dt / 2)) * (1 / program.unit);
    };
    std::vector<Vec2> places;
    std::vector<Vec2> velocities;
    for (std::size_t i = 0; i < start.particles.size(); ++i) {
        places.push_back(placeOf(start.particles, i));
        velocities.push_back(velocityOf(start.particles, i) * (1 / program.unit));
    }
    for (int step = 0; step < steps; ++step) {
        const std::vector<Vec2> before = places;
        for (std::size_t i = 0; i < places.size(); ++i) {
            Vec2 sum;
            for (std::size_t j = 0; j < places.size(); ++j) {
                if (const Vec2 d = nearest(before[j] - before[i]); d.length() > 0) {
                    const double force = program.force(start.particles.type[i], start.particles.type[j], d.length());
                    sum = sum + d * (force / d.length());
                }
            }
            velocities[i] = program.accelerate(velocities[i], sum);
            places[i] = places[i] + velocities[i] * program.dt;
        }
    }
    const Particles moved = stepped(start, steps).particles;
    double travelled = 0;
    double error = 0;
    for (std::size_t i = 0; i < moved.size(); ++i) {
        travelled += nearest(places[moved.id[i]] - placeOf(start.particles, moved.id[i])).length();
        error += nearest(places[moved.id[i]] - placeOf(moved, i)).length();
    }
    CHECK(error < 1e-3 * travelled);
}

} // namespace corpuscle::test

#include "analysis/framing.hpp"

#include <algorithm>
#include <numbers>

namespace corpuscle {
namespace {

constexpr std::size_t kMostSamples = 4096;
constexpr double kStrayShare = 0.02; ///< At each end of an axis.
constexpr double kMargin = 1.35;

/// The middle and the length of the stretch that holds all but the strays.
std::pair<double, double> bulkOf(const Particles& particles, Vec3 axis) {
    std::vector<float> sample;
    for (std::size_t i = 0; i < particles.size(); i += particles.size() / kMostSamples + 1) {
        sample.push_back(representable(dot(axis, placeInSpace(particles, i))));
    }
    const auto strays = static_cast<std::ptrdiff_t>(kStrayShare * static_cast<double>(sample.size()));
    const auto ranked = [&](std::vector<float>::iterator place) -> double {
        std::nth_element(sample.begin(), place, sample.end());
        return *place;
    };
    const double low = ranked(sample.begin() + strays);
    const double high = ranked(sample.end() - 1 - strays);
    return {(low + high) / 2.0, high - low};
}

} // namespace

Attitude attitudeOf(const View& view, const Rules& rules) {
    if (!inSpace(rules)) {
        return {};
    }
    const Vec2 right = polar(1.0, view.turn * std::numbers::pi / 180.0);
    const Vec2 tilt = polar(1.0, view.tilt * std::numbers::pi / 180.0);
    return {lifted(right), lifted(Vec2{-right.y, right.x} * tilt.x, tilt.y)};
}

Region wholeWorld(const Rules& rules, const Attitude& attitude) {
    const Vec2 size{rules.width, rules.boundary == Boundary::Respawn ? rules.width : rules.height};
    if (attitude == Attitude{} || rules.boundary == Boundary::Respawn) {
        return {{}, size, attitude};
    }
    return {{}, {size.length(), size.length() * attitude.toward().z + rules.depth * attitude.up.z}, attitude};
}

Region populatedRegion(const World& world, const Attitude& attitude) {
    if (world.particles.empty() || world.rules.boundary == Boundary::Wrap) {
        return wholeWorld(world.rules, attitude);
    }
    const auto [x, width] = bulkOf(world.particles, attitude.right);
    const auto [y, height] = bulkOf(world.particles, attitude.up);
    const double least = std::min(world.rules.width, world.rules.height) / 5.0;
    return {{x, y}, {std::max(least, width * kMargin), std::max(least, height * kMargin)}, attitude};
}

Region regionOf(const View& view, const World& world) {
    const Attitude attitude = attitudeOf(view, world.rules);
    if (view.follow) {
        return populatedRegion(world, attitude);
    }
    return {{view.x, view.y},
            view.span > 0.0 ? Vec2{view.span, view.span} : wholeWorld(world.rules, attitude).size,
            attitude};
}

} // namespace corpuscle

#include "analysis/framing.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr std::size_t kMostSamples = 4096;
constexpr double kStrayShare = 0.02; ///< At each end of an axis.
constexpr double kMargin = 1.35;

/// The middle and the length of the stretch that holds all but the strays.
std::pair<double, double> bulkOf(const std::vector<float>& positions) {
    std::vector<float> sample;
    for (std::size_t i = 0; i < positions.size(); i += positions.size() / kMostSamples + 1) {
        sample.push_back(positions[i]);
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

Region wholeWorld(const Rules& rules) {
    return {{}, {rules.width, rules.boundary == Boundary::Respawn ? rules.width : rules.height}};
}

Region populatedRegion(const World& world) {
    if (world.particles.empty() || world.rules.boundary == Boundary::Wrap) {
        return wholeWorld(world.rules);
    }
    const auto [x, width] = bulkOf(world.particles.x);
    const auto [y, height] = bulkOf(world.particles.y);
    const double least = std::min(world.rules.width, world.rules.height) / 5.0;
    return {{x, y}, {std::max(least, width * kMargin), std::max(least, height * kMargin)}};
}

Region regionOf(const View& view, const World& world) {
    if (view.follow) {
        return populatedRegion(world);
    }
    return {{view.x, view.y}, view.span > 0.0 ? Vec2{view.span, view.span} : wholeWorld(world.rules).size};
}

} // namespace corpuscle

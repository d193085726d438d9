#include "view/depth_cues.hpp"

#include "model/land/land_grid.hpp"

#include <bit>

namespace corpuscle {
namespace {

/// More are too small to show an order or a shade.
constexpr std::size_t kMostShaded = 100'000;

constexpr double kRadiiInCell = 4.0;
constexpr double kShadeOfNeighbour = 0.22;
constexpr double kGrowthAtFront = 0.18;

} // namespace

Fog::Fog(const World& world, const Attitude& attitude, double cut) : toward_(attitude.toward()) {
    const Rules& rules = world.rules;
    if (!inSpace(rules)) {
        return;
    }
    loss_ = rules.law == Law::None ? 0.45 : 0.85;
    cut_ = cut;
    if (hasEdges(rules.boundary)) {
        reach_ = 0.5 * dot({std::abs(toward_.x), std::abs(toward_.y), toward_.z},
                           Vec3{rules.width, rules.height, rules.depth});
    } else {
        const Region bulk = populatedRegion(world, {toward_, attitude.up});
        middle_ = bulk.centre.x;
        reach_ = bulk.size.x / 2.0;
    }
}

double Fog::nearnessOf(Vec3 place) const {
    return std::clamp((dot(toward_, place) - middle_) / reach_, -1.0, 1.0);
}

double Fog::shineAt(Vec3 place) const {
    return 1.0 - loss_ * std::clamp(0.35 - 0.65 * nearnessOf(place), 0.0, 1.0);
}

template <class Visit>
void DepthCues::forEachCorner(Vec3 place, Visit visit) const {
    constexpr std::array<std::uint64_t, 3> kStrides{0x9e3779b97f4a7c15, 0x6a09e667f3bcc909, 0xbb67ae8584caa73b};
    std::uint64_t first = 0;
    std::array<double, 3> shares{};
    for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
        const double cells = std::clamp(place.*kAxes[axis] / cell_, -1e9, 1e9);
        shares[axis] = cells - std::floor(cells);
        first += static_cast<std::uint64_t>(static_cast<std::int64_t>(std::floor(cells))) * kStrides[axis];
    }
    for (unsigned corner = 0; corner < 8; ++corner) {
        std::uint64_t hash = first;
        double weight = 1.0;
        for (std::size_t axis = 0; axis < kAxes.size(); ++axis) {
            const bool isFar = (corner >> axis & 1U) != 0;
            hash += isFar ? kStrides[axis] : 0;
            weight *= isFar ? shares[axis] : 1.0 - shares[axis];
        }
        visit(static_cast<std::size_t>(hash >> 40U) & (crowding_.size() - 1), weight);
    }
}

DepthCues::DepthCues(const World& world, const Camera& camera, double radius, double cut)
    : attitude_(camera.attitude), fog_(world, camera.attitude, cut), cell_(std::max(kRadiiInCell * radius, DBL_MIN)) {
    const Rules& rules = world.rules;
    const Particles& particles = world.particles;
    std::vector<std::pair<float, std::uint32_t>> shown;
    for (std::uint32_t i = 0; i < particles.size(); ++i) {
        const Vec3 place = placeInSpace(particles, i);
        if (std::isfinite(place.x + place.y + place.z) && !fog_.isCutAway(place)) {
            shown.emplace_back(representable(attitude_.heightOf(place)), i);
        }
    }
    if (shown.size() <= kMostShaded) {
        std::ranges::sort(shown);
        crowding_.resize(rules.law == Law::None ? 0 : std::bit_ceil(32 * shown.size())); // Stars cast no shade.
    }
    for (const auto& [height, index] : shown) {
        order_.push_back(index);
        if (!crowding_.empty()) {
            forEachCorner(placeInSpace(particles, index),
                          [&](std::size_t slot, double weight) { crowding_[slot] += static_cast<float>(weight); });
        }
    }
}

double DepthCues::sizeAt(Vec3 place) const {
    return 1.0 + kGrowthAtFront * fog_.nearnessOf(place);
}

/// The light comes from above and before, so it is what lies that way that shades a particle.
double DepthCues::shineAt(Vec3 place) const {
    double crowd = 0.0;
    if (!crowding_.empty()) {
        forEachCorner(place + attitude_.pointAt({-0.5, 0.8}, 0.8) * cell_,
                      [&](std::size_t slot, double weight) { crowd += weight * crowding_[slot]; });
    }
    const double shade = 0.3 + 0.7 / (1.0 + kShadeOfNeighbour * crowd);
    return shade * fog_.shineAt(place);
}

} // namespace corpuscle

#include "model/land/land_map.hpp"

#include "model/land/content.hpp"

#include <set>

namespace corpuscle {
namespace {

/// Any place in a stroke, and more likely one near its middle line.
Vec2 placeIn(const Stroke& stroke, Random& random) {
    double left = lengthOf(stroke) * random.uniform();
    Vec2 middle = placeOf(stroke.points[0]);
    forEachCapsule(stroke, [&](const Capsule& capsule) {
        middle = left > 0.0 ? capsule.start + directionOf(capsule.way) * left : middle;
        left -= capsule.way.length();
    });
    const double distance = stroke.radius * std::sqrt(random.uniform());
    return middle + polar(distance, random.angle());
}

} // namespace

LandMap::LandMap(const Rules& rules) : grid_(rules), land_(rules.land) {
    if (land_.has(Terrain::Wall)) {
        basins_.emplace(rocks_.emplace(grid_, land_));
    }
    if (land_.has(Terrain::Current)) {
        flow_.emplace(grid_, land_);
    }
    for (const Stroke& stroke : land_.strokes()) {
        if (stroke.kind != Terrain::Spring) {
            continue;
        }
        std::set<Basin> fed;
        const auto feed = [&](Vec2 place) {
            if (!rocks_ || !rocks_->contains(place)) {
                fed.insert(basinAt(place));
            }
        };
        for (const Capsule& capsule : grid_.capsulesOf(stroke, stroke.radius, 0.0)) {
            feed(separation(rules, {}, capsule.start));
            grid_.forEachCellNear(capsule, 0.0, [&](std::size_t cell, Vec2 offset) {
                if (rocks_ && rocks_->freeWays()[cell] > 0.0F && offset.length() < stroke.radius) {
                    feed(grid_.centreOf(cell));
                }
            });
        }
        std::ranges::for_each(fed, [&](Basin basin) { springs_[basin].push_back(&stroke); });
    }
}

std::optional<Vec2> LandMap::springFor(const Rules& rules, Vec2 place, std::uint64_t step, Random& random) const {
    constexpr int kTries = 64; // Most of a spring may lie in rock, or in another basin.
    const auto found = springs_.empty() ? springs_.end() : springs_.find(basinAt(place));
    if (found == springs_.end()) {
        return std::nullopt;
    }
    const auto& [basin, springs] = *found;
    double total = 0.0;
    std::ranges::for_each(springs, [&](const Stroke* spring) { total += shareAt(*spring, step); });
    double left = std::max(total, 1.0) * random.uniform();
    const auto chosen =
        std::ranges::find_if(springs, [&](const Stroke* spring) { return (left -= shareAt(*spring, step)) < 0.0; });
    for (int tried = 0; tried < kTries && chosen != springs.end(); ++tried) {
        const Vec2 drawn = separation(rules, {}, placeIn(**chosen, random));
        const Vec2 there{representable(drawn.x), representable(drawn.y)};
        if (std::abs(there.x) < rules.width / 2.0 && std::abs(there.y) < rules.height / 2.0 &&
            (!rocks_ || !rocks_->contains(there)) && basinAt(there) == basin) {
            return there;
        }
    }
    return std::nullopt;
}

double shareAt(const Stroke& spring, std::uint64_t step) {
    if (spring.season == 0.0) {
        return spring.share;
    }
    const double seasons = std::fmod(static_cast<double>(step), spring.season) / spring.season - spring.phase;
    return spring.share * (0.5 + 0.5 * portable::cos(2.0 * std::numbers::pi * seasons));
}

Landscape::Landscape(const Rules& rules) {
    const Land::Content* content = rules.land.content();
    if (content == nullptr) {
        return;
    }
    const std::scoped_lock lock(content->mapMutex);
    map_ = content->map.lock();
    if (!map_ || map_->grid().boundary != rules.boundary || map_->grid().world != Vec2{rules.width, rules.height}) {
        content->map = map_ = std::make_shared<const LandMap>(rules);
    }
}

} // namespace corpuscle

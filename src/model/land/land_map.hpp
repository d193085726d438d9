#pragma once

#include "model/land/basins.hpp"
#include "model/land/flow.hpp"
#include "model/random.hpp"
#include "model/space.hpp"

#include <map>

namespace corpuscle {

/// All that is worked out from a world's land and its size.
class LandMap {
public:
    explicit LandMap(const Rules& rules);
    LandMap(const LandMap&) = delete;
    LandMap& operator=(const LandMap&) = delete;

    const LandGrid& grid() const { return grid_; }
    std::span<const Stroke> strokes() const { return land_.strokes(); }

    /// Each is null in a world that has no such stroke.
    const Rocks* rocks() const { return rocks_ ? &*rocks_ : nullptr; }
    const Flow* flow() const { return flow_ ? &*flow_ : nullptr; }

    Basin basinAt(Vec2 place) const { return basins_ ? basins_->at(place) : 0; }

    /// Where dust that is made at a place appears, if a spring takes it.
    std::optional<Vec2> springFor(const Rules& rules, Vec2 place, std::uint64_t step, Random& random) const;

private:
    LandGrid grid_;
    Land land_;
    std::optional<Rocks> rocks_;
    std::optional<Basins> basins_;
    std::optional<Flow> flow_;
    std::map<Basin, std::vector<const Stroke*>> springs_;
};

/// What a spring takes of its basin's new dust at a step.
double shareAt(const Stroke& spring, std::uint64_t step);

/// What the land of valid rules does, which is nothing if they have none. The map is made only if no one holds it yet.
class Landscape {
public:
    Landscape() = default;
    explicit Landscape(const Rules& rules);

    /// Null without land, and the next two without such strokes.
    const LandMap* map() const { return map_.get(); }
    const Rocks* rocks() const { return map_ ? map_->rocks() : nullptr; }
    const Flow* flow() const { return map_ ? map_->flow() : nullptr; }

    bool isOpen(Vec2 from, Vec2 way) const { return rocks() == nullptr || rocks()->isOpen(from, way); }
    bool isOpenInSpace(Vec3 from, Vec3 way) const { return isOpen(from.flat(), way.flat()); }
    /// There is no rock within this distance of a place.
    double clearAround(Vec2 place) const {
        return rocks() != nullptr ? rocks()->freeWays()[map_->grid().cellOf(place)] : HUGE_VAL;
    }
    Basin basinAt(Vec2 place) const { return map_ ? map_->basinAt(place) : 0; }
    Vec2 flowAt(Vec2 place) const { return flow() != nullptr ? flow()->at(place) : Vec2{}; }

    /// Moves a particle as far as walls let it. The boundary is still to be applied.
    void moveBy(const Rules& rules, Particles& particles, std::size_t index, Vec3 way) const {
        if (!particles.z.empty()) {
            particles.z[index] = static_cast<float>(particles.z[index] + way.z);
        }
        if (rocks() != nullptr) {
            rocks()->carry(rules, particles, index, way.flat());
            return;
        }
        particles.x[index] = static_cast<float>(particles.x[index] + way.x);
        particles.y[index] = static_cast<float>(particles.y[index] + way.y);
    }

    /// The same by the shortest way to a place.
    void moveTo(const Rules& rules, Particles& particles, std::size_t index, Vec3 place) const {
        rocks() != nullptr
            ? moveBy(rules, particles, index, separationInSpace(rules, placeInSpace(particles, index), place))
            : setPlaceInSpace(particles, index, place);
    }

private:
    std::shared_ptr<const LandMap> map_;
};

} // namespace corpuscle

#include "model/land/rocks.hpp"

#include "model/glsl.hpp"
#include "model/type_table.hpp"

#include <numeric>

namespace corpuscle::glsl {
namespace {

Vec2 offsetFrom(const Capsule& capsule, Vec2 place) {
    return capsule.offsetOf(place);
}

#include "model/land/capsules.glsl"

} // namespace
} // namespace corpuscle::glsl

namespace corpuscle {
namespace {

/// Distances are exact up to so many cells from the rock.
constexpr double kCellsKnown = 3.0;

/// What is left of a way after so many bounces, or so many legs of one straight line, is not gone.
constexpr int kMostBounces = 32;
constexpr int kMostLegs = 4096;

Vec2 rounded(Vec2 place) {
    return {representable(place.x), representable(place.y)};
}

} // namespace

Rocks::Rocks(const LandGrid& grid, const Land& land)
    : grid_(grid), skin_(2.0 * FLT_EPSILON * (grid.corner.length() + grid.size.length())),
      halfCell_(0.51 * grid.cell.length() + skin_), distances_(grid.cells(), representable(kCellsKnown * grid.side)),
      freeWays_(grid.cells()) {
    for (const Stroke& stroke : land.strokes()) {
        if (stroke.kind == Terrain::Wall) {
            std::ranges::copy(grid.capsulesOf(stroke, std::max(stroke.radius, skin_) + skin_, kCellsKnown * grid.side),
                              std::back_inserter(capsules_));
        }
    }
    for (const Capsule& capsule : capsules_) {
        grid.forEachCellNear(capsule, kCellsKnown * grid.side, [&](std::size_t cell, Vec2 offset) {
            distances_[cell] = std::min(distances_[cell], representable(offset.length() - capsule.radius));
        });
    }
    spreadDistances();
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            const Vec2 centre = grid.centreOf(column, row);
            const double toEdge = hasEdges(grid.boundary) ? std::min(grid.world.x / 2.0 - std::abs(centre.x),
                                                                     grid.world.y / 2.0 - std::abs(centre.y))
                                                          : HUGE_VAL;
            const std::size_t cell = grid.cellAt(column, row);
            freeWays_[cell] = representable(std::min<double>(distances_[cell], toEdge) - halfCell_);
        }
    }
    listCapsules();
}

/// Two sweeps carry them on from cell to cell. That way is up to 9% and a cell too long, which is taken off.
void Rocks::spreadDistances() {
    const float known = representable(kCellsKnown * grid_.side);
    const auto stepOf = [](double length) { return representable(0.91 * length); };
    const float across = stepOf(std::min(grid_.cell.x, grid_.cell.y));
    const float aslant = stepOf(std::numbers::sqrt2 * std::min(grid_.cell.x, grid_.cell.y));
    std::vector<float> swept = distances_;
    std::ranges::replace(swept, known, representable(grid_.size.length()));
    const std::ptrdiff_t columns = grid_.columns;
    for (int sweep = 0; sweep < 2; ++sweep) { // Going on past a row's end only makes a distance shorter.
        for (auto cell = swept.begin() + 1; cell < swept.end(); ++cell) {
            *cell = std::min(*cell, cell[-1] + across);
            if (cell - swept.begin() >= columns) {
                const float before = cell - swept.begin() > columns ? cell[-columns - 1] : FLT_MAX;
                *cell = std::min({*cell, cell[-columns] + across, std::min(before, cell[1 - columns]) + aslant});
            }
        }
        std::ranges::reverse(swept);
    }
    const float slack = representable(grid_.cell.length());
    std::ranges::transform(distances_, swept, distances_.begin(), [&](float exact, float far) {
        return exact < known ? exact : std::max(known, far - slack);
    });
}

void Rocks::listCapsules() {
    const double reach = halfCell_ + grid_.side;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> entries;
    starts_.assign(grid_.cells() + 1, 0);
    for (std::uint32_t index = 0; index < capsules_.size(); ++index) {
        const double farthest = capsules_[index].radius + reach;
        grid_.forEachCellNear(capsules_[index], reach, [&](std::size_t cell, Vec2 offset) {
            if (distances_[cell] >= -halfCell_ - skin_ && dot(offset, offset) <= farthest * farthest) {
                entries.emplace_back(cell, index);
                ++starts_[cell];
            }
        });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    listed_.resize(entries.size());
    for (const auto& [cell, index] : entries) {
        listed_[--starts_[cell]] = index;
    }
}

Vec2 Rocks::inWorld(Vec2 place) const {
    const auto along = [&](double position, double size) {
        if (std::abs(position) <= size / 2.0 || !hasEdges(grid_.boundary)) {
            return position;
        }
        return grid_.boundary == Boundary::Wrap ? std::remainder(position, size) : std::copysign(size / 2.0, position);
    };
    return {along(place.x, grid_.world.x), along(place.y, grid_.world.y)};
}

bool Rocks::contains(Vec2 place) const {
    place = inWorld(place);
    const std::size_t cell = grid_.cellOf(place);
    if (distances_[cell] > halfCell_ || distances_[cell] < -halfCell_ - skin_) {
        return distances_[cell] < 0.0F;
    }
    return std::ranges::any_of(capsulesAt(cell), [&](std::uint32_t index) {
        const Vec2 offset = capsules_[index].offsetOf(place);
        const double radius = capsules_[index].radius - skin_;
        return dot(offset, offset) < radius * radius;
    });
}

/// Whether a way stays inside the world, and is so short that it can meet only the pieces that its cell lists.
bool Rocks::isLocal(std::size_t cell, Vec2 from, Vec2 way) const {
    const double length = std::abs(way.x) + std::abs(way.y);
    return length <= grid_.side && distances_[cell] > -halfCell_ && std::abs(from.x) + length < grid_.world.x / 2.0 &&
           std::abs(from.y) + length < grid_.world.y / 2.0;
}

/// Whether a local way plainly misses each piece near it, as most near rock do.
bool Rocks::passesAll(std::size_t cell, Vec2 from, Vec2 way) const {
    bool passes = isLocal(cell, from, way);
    for (const std::uint32_t index :
         capsulesAt(cell)) { // It is convex, so the distance falls no faster than it does now.
        const Capsule& capsule = capsules_[index];
        const Vec2 offset = capsule.offsetOf(from);
        passes &= dot(offset, offset) + 2.0 * std::min(0.0, dot(offset, way)) > capsule.radius * capsule.radius;
    }
    return passes;
}

/// The way stays within a cell's side of the cell.
Rocks::Stop Rocks::shortLeg(std::size_t cell, Vec2 from, Vec2 way) const {
    double least = 1.0;
    const Capsule* met = nullptr;
    for (const std::uint32_t index : capsulesAt(cell)) {
        if (const double share = glsl::entryInto(capsules_[index], from, way); share < least) {
            least = share;
            met = &capsules_[index];
        }
    }
    const Vec2 end = from + way * least;
    return {end, least, met != nullptr ? directionOf(met->offsetOf(end)) : Vec2{}};
}

/// It starts outside the rock, and goes in legs that are short near it. It crosses a seam, and stops at `room`.
Rocks::Stop Rocks::follow(Vec2 from, Vec2 way, std::optional<Vec2> room) const {
    const bool wraps = grid_.boundary == Boundary::Wrap;
    const Vec2 half = wraps ? grid_.world * 0.5 : room.value_or(Vec2{HUGE_VAL, HUGE_VAL});
    const double perLength = 1.0 / way.length();
    const Vec2 edges{std::copysign(half.x, way.x), std::copysign(half.y, way.y)};
    const Vec2 perWay{1.0 / way.x, 1.0 / way.y};
    Stop stop{from, 0.0, {}};
    for (int leg = 0; leg < kMostLegs && stop.share < 1.0 && stop.normal == Vec2{}; ++leg) {
        const std::size_t cell = grid_.cellOf(stop.place);
        double free = distances_[cell] - halfCell_;
        if (!hasEdges(grid_.boundary)) { // It may be far outside the grid.
            const Vec2 out = stop.place - grid_.corner;
            free = std::max({free, -out.x, -out.y, out.x - grid_.size.x, out.y - grid_.size.y});
        }
        const Vec2 exits{way.x != 0.0 ? std::max(0.0, (edges.x - stop.place.x) * perWay.x) : HUGE_VAL,
                         way.y != 0.0 ? std::max(0.0, (edges.y - stop.place.y) * perWay.y) : HUGE_VAL};
        const double left = 1.0 - stop.share;
        const double share = std::min({left, std::max(free, grid_.side) * perLength, exits.x, exits.y});
        const Stop end =
            free >= grid_.side ? Stop{stop.place + way * share, 1.0, {}} : shortLeg(cell, stop.place, way * share);
        stop = {end.place, share == left && end.share == 1.0 ? 1.0 : stop.share + share * end.share, end.normal};
        if (const auto axis = exits.x <= exits.y ? &Vec2::x : &Vec2::y; end.share == 1.0 && share == exits.*axis) {
            Vec2& changed = wraps ? stop.place : stop.normal;
            changed.*axis = -std::copysign(wraps ? half.*axis : 1.0, way.*axis);
        }
    }
    return stop;
}

double Rocks::openShare(Vec2 from, Vec2 way) const {
    if (contains(from)) {
        return 0.0;
    }
    return way == Vec2{} ? 1.0 : follow(inWorld(from), way, std::nullopt).share;
}

Vec2 Rocks::wayOut(Vec2 place) const {
    if (!contains(place)) {
        return place;
    }
    place = inWorld(place);
    const Capsule* deepest = &capsules_.front();
    const auto consider = [&](const Capsule& capsule) {
        deepest = capsule.distanceTo(place) < deepest->distanceTo(place) ? &capsule : deepest;
    };
    const std::span listed = capsulesAt(grid_.cellOf(place));
    std::ranges::for_each(listed, [&](std::uint32_t index) { consider(capsules_[index]); });
    if (listed.empty()) { // It is far from any edge.
        std::ranges::for_each(capsules_, consider);
    }
    const Vec2 offset = deepest->offsetOf(place);
    const double depth = std::max(-deepest->distanceTo(place), skin_);
    const Vec2 outward = offset != Vec2{} ? directionOf(offset) : Vec2{0.6, 0.8};

    // It looks on ever wider rings, and on each first straight out, and then ever more to the sides.
    constexpr int kSpokes = 24;
    constexpr double kGrowth = 1.12;
    const Vec2 turn = polar(1.0, 2.0 * std::numbers::pi / kSpokes);
    double radius = depth;
    while (radius < grid_.size.length()) {
        Vec2 spoke{radius, 0.0};
        radius *= kGrowth;
        for (int count = 0; count <= kSpokes / 2; ++count, spoke = turned(spoke, turn)) {
            for (const double side : {1.0, -1.0}) {
                if (const Vec2 out = rounded(inWorld(place + turned({spoke.x, side * spoke.y}, outward)));
                    !contains(out)) {
                    return out;
                }
            }
        }
    }
    return place;
}

void Rocks::bounce(const Rules& rules, Particles& particles, std::size_t index, Vec2 way) const {
    const Vec2 from = positionOf(particles, index);
    if (!std::isfinite(from.x + from.y + way.x + way.y)) { // The step is about to fail.
        particles.x[index] = NAN;
        return;
    }
    const bool isCovered = contains(from);
    const Vec2 start = inWorld(isCovered ? wayOut(from) : from);
    if (isCovered && contains(start)) {
        return;
    }
    std::optional<Vec2> room;
    if (grid_.boundary == Boundary::Bounce) {
        const double rim = radiusOf(rules, particles.mass[index]);
        room = {std::max(0.0, grid_.world.x / 2.0 - rim), std::max(0.0, grid_.world.y / 2.0 - rim)};
    }
    const std::size_t cell = grid_.cellOf(start);
    const bool isShort = isLocal(cell, start, way);
    Vec2 place = start;
    Vec2 velocity = velocityOf(particles, index);
    for (int bounces = 0; bounces < kMostBounces && way != Vec2{}; ++bounces) {
        const Stop stop = isShort ? shortLeg(cell, place, way) : follow(place, way, room);
        place = stop.place;
        way = stop.normal == Vec2{} ? Vec2{} : glsl::reflected(way * (1.0 - stop.share), stop.normal);
        velocity = glsl::reflected(velocity, stop.normal);
    }
    setPosition(particles, index, contains(rounded(place)) ? start : place);
    setVelocity(particles, index, velocity);
}

} // namespace corpuscle

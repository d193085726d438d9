#include "model/land/land_grid.hpp"

namespace corpuscle {
namespace {

constexpr double kMostCells = 160'000.0;
constexpr double kMostAlongSide = 2048.0;
constexpr double kMostVisits = 2e7; ///< Of a cell by a piece. Land that would need more gets coarser cells.

/// In a world without edges, a stroke counts up to this many of the world's sizes from the middle.
constexpr double kFarthestInOpen = 100.0;

/// The part of a piece that is within `half` of the origin along both axes.
std::optional<Capsule> clipped(const Capsule& capsule, Vec2 half) {
    Vec2 from = capsule.start;
    Vec2 to = capsule.start + capsule.way;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (std::min(from.*axis, to.*axis) > half.*axis || std::max(from.*axis, to.*axis) < -(half.*axis)) {
            return std::nullopt;
        }
        const auto pullIn = [&](Vec2& end, Vec2 other) {
            if (const double limit = std::copysign(half.*axis, end.*axis); std::abs(end.*axis) > half.*axis) {
                end = other + (end - other) * ((limit - other.*axis) / (end.*axis - other.*axis));
                end.*axis = limit;
            }
        };
        pullIn(from, to);
        pullIn(to, from);
    }
    return Capsule(from, to, capsule.radius);
}

/// The corner and the size of a box that holds all strokes, with room to spare.
std::pair<Vec2, Vec2> boxAround(const Rules& rules) {
    Vec2 low{-rules.width / 2.0, -rules.height / 2.0};
    Vec2 high = low * -1.0;
    const double farthest = kFarthestInOpen * std::max(rules.width, rules.height);
    for (const Stroke& stroke : rules.land.strokes()) {
        for (const Point point : stroke.points) {
            low = {std::min(low.x, point.x - stroke.radius), std::min(low.y, point.y - stroke.radius)};
            high = {std::max(high.x, point.x + stroke.radius), std::max(high.y, point.y + stroke.radius)};
        }
    }
    low = {std::max(low.x, -farthest), std::max(low.y, -farthest)};
    high = {std::min(high.x, farthest), std::min(high.y, farthest)};
    const double spare = 0.03 * std::max(high.x - low.x, high.y - low.y);
    return {low - Vec2{spare, spare}, high - low + Vec2{spare, spare} * 2.0};
}

/// How many times over the pieces cover a box of this size, with the few cells around each.
double coverOf(const Land& land, Vec2 size) {
    const double around = 3.0 * std::sqrt(size.x * size.y / kMostCells);
    double cover = 0.0;
    for (const Stroke& stroke : land.strokes()) {
        forEachCapsule(stroke, [&](const Capsule& capsule) {
            const double width = 2.0 * (capsule.radius + around);
            cover += std::min(width * (capsule.way.length() + width) / (size.x * size.y), 25.0);
        });
    }
    return cover;
}

} // namespace

LandGrid::LandGrid(const Rules& rules)
    : boundary(rules.boundary), world{rules.width, rules.height}, corner(world * -0.5), size(world) {
    if (!hasEdges(boundary)) {
        std::tie(corner, size) = boxAround(rules);
    }
    const double wanted = std::sqrt(size.x * size.y / std::min(kMostCells, kMostVisits / coverOf(rules.land, size)));
    const double length = std::max(wanted, std::max(size.x, size.y) / kMostAlongSide);
    columns = static_cast<int>(std::ceil(size.x / length));
    rows = static_cast<int>(std::ceil(size.y / length));
    cell = {size.x / columns, size.y / rows};
    perLength = {columns / size.x, rows / size.y};
    side = std::max(cell.x, cell.y);
}

std::optional<std::size_t> LandGrid::beside(std::size_t index, int right, int up) const {
    const int column = static_cast<int>(index % columns) + right;
    const int row = static_cast<int>(index / columns) + up;
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
        return cellAt(column, row);
    }
    return boundary == Boundary::Wrap ? std::optional(cellAt((column + columns) % columns, (row + rows) % rows))
                                      : std::nullopt;
}

std::vector<Capsule> LandGrid::capsulesOf(const Stroke& stroke, double radius, double margin) const {
    const int around = tilesAround(boundary);
    const Vec2 middle = corner + size * 0.5;
    const Vec2 half = size * 0.5 + Vec2{radius + margin, radius + margin};
    std::vector<Capsule> capsules;
    forEachCapsule(stroke, [&](const Capsule& piece) {
        for (int up = -around; up <= around; ++up) {
            for (int right = -around; right <= around; ++right) {
                Capsule image = piece;
                image.start = image.start + Vec2{right * world.x, up * world.y} - middle;
                if (const auto near = clipped(image, half)) {
                    capsules.emplace_back(near->start + middle, near->start + near->way + middle, radius);
                }
            }
        }
    });
    return capsules;
}

} // namespace corpuscle

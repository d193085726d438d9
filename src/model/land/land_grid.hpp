#pragma once

#include "model/geometry.hpp"

#include <algorithm>
#include <cfloat>
#include <optional>

namespace corpuscle {

inline Vec2 placeOf(Point point) {
    return {point.x, point.y};
}

/// One straight piece of a stroke.
struct Capsule {
    Capsule(Vec2 itsStart, Vec2 itsEnd, double itsRadius)
        : start(itsStart), way(itsEnd - itsStart), radius(itsRadius),
          perSquare(dot(way, way) > DBL_MIN ? 1.0 / dot(way, way) : 0.0) {}

    /// The way to a place from the nearest point of its middle line.
    Vec2 offsetOf(Vec2 place) const {
        const Vec2 fromStart = place - start;
        return fromStart - way * std::clamp(dot(fromStart, way) * perSquare, 0.0, 1.0);
    }

    /// Less than 0 inside it.
    double distanceTo(Vec2 place) const { return offsetOf(place).length() - radius; }

    Vec2 start;
    Vec2 way;
    double radius;
    double perSquare; ///< 1 over its squared length, and 0 for a disc.
};

/// Calls `visit` with each piece of a stroke, as it is written.
template <class Visit>
void forEachCapsule(const Stroke& stroke, Visit visit) {
    const std::vector<Point>& points = stroke.points;
    for (std::size_t end = points.size() > 1 ? 1 : 0; end < points.size(); ++end) {
        visit(Capsule(placeOf(points[end > 0 ? end - 1 : 0]), placeOf(points[end]), stroke.radius));
    }
}

/// Nearly square cells over a world that has edges, or else over its strokes. Links to portable worlds rest on their
/// sizes.
struct LandGrid {
    explicit LandGrid(const Rules& rules);

    std::size_t cells() const { return static_cast<std::size_t>(columns) * rows; }

    /// The nearest, for a place outside.
    std::size_t cellOf(Vec2 place) const {
        const auto along = [](double cells, int count) {
            return cells > 0.0 ? static_cast<int>(std::min(cells, count - 1.0)) : 0;
        };
        return cellAt(along((place.x - corner.x) * perLength.x, columns),
                      along((place.y - corner.y) * perLength.y, rows));
    }
    std::size_t cellAt(int column, int row) const { return static_cast<std::size_t>(row) * columns + column; }
    Vec2 centreOf(int column, int row) const {
        return {corner.x + (column + 0.5) * cell.x, corner.y + (row + 0.5) * cell.y};
    }
    Vec2 centreOf(std::size_t index) const {
        return centreOf(static_cast<int>(index % columns), static_cast<int>(index / columns));
    }

    /// The cell so many to the right and up, across the seam if there is one.
    std::optional<std::size_t> beside(std::size_t index, int right, int up) const;

    /// The pieces of a stroke that come within `margin` of the grid, with their images if the world wraps.
    std::vector<Capsule> capsulesOf(const Stroke& stroke, double radius, double margin) const;

    /// Calls `visit(cell, offset)` for each cell whose centre is within `margin` of the capsule, and for some others.
    template <class Visit>
    void forEachCellNear(const Capsule& capsule, double margin, Visit visit) const {
        const double reach = capsule.radius + margin;
        const Vec2 end = capsule.start + capsule.way;
        const auto rowOf = [&](double y) { return static_cast<int>(cellOf({corner.x, y}) / columns); };
        const auto columnOf = [&](double x) { return static_cast<int>(cellOf({x, corner.y})); };
        const int lastRow = rowOf(std::max(capsule.start.y, end.y) + reach);
        for (int row = rowOf(std::min(capsule.start.y, end.y) - reach); row <= lastRow; ++row) {
            const auto xAt = [&](double sign) { // Only a part of a steep piece comes near this row.
                const double share = std::abs(capsule.way.y) > reach
                                         ? (centreOf(0, row).y + sign * reach - capsule.start.y) / capsule.way.y
                                         : sign;
                return capsule.start.x + capsule.way.x * std::clamp(share, 0.0, 1.0);
            };
            const int lastColumn = columnOf(std::max(xAt(-1.0), xAt(1.0)) + reach);
            for (int column = columnOf(std::min(xAt(-1.0), xAt(1.0)) - reach); column <= lastColumn; ++column) {
                visit(cellAt(column, row), capsule.offsetOf(centreOf(column, row)));
            }
        }
    }

    Boundary boundary;
    Vec2 world; ///< Its size.
    Vec2 corner;
    Vec2 size;
    int columns = 1;
    int rows = 1;
    Vec2 cell;
    Vec2 perLength;    ///< Cells.
    double side = 0.0; ///< The longer one of a cell.
};

inline bool hasEdges(Boundary boundary) {
    return boundary == Boundary::Wrap || boundary == Boundary::Bounce;
}

/// A stroke counts for so many tiles to each side of the middle one.
inline int tilesAround(Boundary boundary) {
    return boundary == Boundary::Wrap ? 2 : 0;
}

inline double lengthOf(const Stroke& stroke) {
    double length = 0.0;
    forEachCapsule(stroke, [&](const Capsule& capsule) { length += capsule.way.length(); });
    return length;
}

} // namespace corpuscle

#include "sim/forces/cell_grid.hpp"

#include <cmath>
#include <numeric>

namespace corpuscle {
namespace {

/// Cells are this many times as high as they are wide. Narrow ones trim a run's ends at no cost to the inner loop.
constexpr double kCellAspect = 4.0;

/// Rows are cut so that this many consecutive particles, the widest vector, cover about a square.
constexpr double kBlockSize = 16.0;
constexpr double kMostRowsInRange = 6.0;

struct Extent {
    double min;
    double size;
};

Extent extentOf(const std::vector<float>& positions, double worldSize, Boundary boundary) {
    if (boundary == Boundary::Wrap || boundary == Boundary::Bounce) {
        return {-worldSize / 2.0, worldSize};
    }
    const auto [min, max] = std::ranges::minmax(positions);
    return {min, double{max} - min};
}

} // namespace

int CellGrid::Axis::cellOf(float position) const {
    const double cell = (position - origin) * cellsPerLength;
    if (cell >= 0.0 && cell < cells) {
        return static_cast<int>(cell);
    }
    if (isTorus) { // Only a particle on the very edge comes here, and it belongs to the cell on its own side.
        return cell < 0.0 ? 0 : cells - 1;
    }
    const auto folded = static_cast<int>(std::fmod(std::floor(cell), cells));
    return folded < 0 ? folded + cells : folded;
}

void CellGrid::build(const Rules& rules, double range, const Particles& particles, const Workers& workers) {
    chooseCells(rules, range, particles);
    findNearbyRows(range);
    sortByCell(particles, workers);
}

void CellGrid::chooseCells(const Rules& rules, double range, const Particles& particles) {
    const bool isTorus = rules.boundary == Boundary::Wrap;
    const Extent alongX = extentOf(particles.x, rules.width, rules.boundary);
    const Extent alongY = extentOf(particles.y, rules.height, rules.boundary);
    const auto count = static_cast<double>(particles.size());

    const double blockSide = std::sqrt(kBlockSize * alongX.size * alongY.size / count);
    const double rowsInRange =
        std::clamp(std::round(range / std::max(blockSide, range / kMostRowsInRange)), 1.0, kMostRowsInRange);
    const double rowHeight = range * 1.0001 / rowsInRange; // The margin keeps rounding from adding a row.
    const double cellWidth = rowHeight / kCellAspect;

    const double budget = 2.0 * count + 64.0;
    double rows = std::clamp(std::floor(alongY.size / rowHeight) + (isTorus ? 0.0 : 1.0), 1.0, budget);
    double columns = std::clamp(std::floor(alongX.size / cellWidth) + (isTorus ? 0.0 : 1.0), 1.0, budget);
    if (const double excess = rows * columns / budget; excess > 1.0) {
        rows = std::max(1.0, std::floor(rows / std::sqrt(excess)));
        columns = std::clamp(std::floor(budget / rows), 1.0, columns);
    }

    // An origin near the world's centre keeps cells exact where most particles are, however far one has flown.
    const auto origin = [](Extent extent, double cells, double cellSize) {
        return extent.size <= cells * cellSize ? extent.min : -cells * cellSize / 2.0;
    };
    if (isTorus) {
        x_ = {alongX.min, columns / alongX.size, static_cast<int>(columns), true};
        y_ = {alongY.min, rows / alongY.size, static_cast<int>(rows), true};
    } else {
        x_ = {origin(alongX, columns, cellWidth), 1.0 / cellWidth, static_cast<int>(columns), false};
        y_ = {origin(alongY, rows, rowHeight), 1.0 / rowHeight, static_cast<int>(rows), false};
    }
}

void CellGrid::findNearbyRows(double range) {
    const auto cellsWithin = [](double length, const Axis& axis) {
        return static_cast<int>(std::min<double>(std::floor(length * axis.cellsPerLength) + 1.0, axis.cells));
    };
    const int rowsEachWay = cellsWithin(range, y_);
    takesEveryRow_ = 2 * rowsEachWay + 1 >= y_.cells;
    nearbyRows_.clear();
    if (takesEveryRow_) {
        for (int offset = 0; offset < y_.cells; ++offset) {
            nearbyRows_.push_back({offset, cellsWithin(range, x_)});
        }
        return;
    }
    for (int offset = -rowsEachWay; offset <= rowsEachWay; ++offset) {
        const double gap = std::max(0, std::abs(offset) - 1) / y_.cellsPerLength;
        nearbyRows_.push_back({offset, cellsWithin(std::sqrt(std::max(0.0, range * range - gap * gap)), x_)});
    }
}

void CellGrid::sortByCell(const Particles& particles, const Workers& workers) {
    const std::size_t count = particles.size();
    cells_.resize(count);
    workers.forSpans(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            cells_[i] = static_cast<std::uint32_t>(y_.cellOf(particles.y[i]) * x_.cells + x_.cellOf(particles.x[i]));
        }
    });

    // A counting sort. Counts sit two places up, so that placing the particles leaves each cell's start in its own.
    cellStart_.assign(static_cast<std::size_t>(x_.cells) * y_.cells + 2, 0);
    for (const std::uint32_t cell : cells_) {
        ++cellStart_[cell + 2];
    }
    std::partial_sum(cellStart_.begin(), cellStart_.end(), cellStart_.begin());
    order_.resize(count);
    sortedCells_.resize(count);
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t place = cellStart_[cells_[i] + 1]++;
        order_[place] = i;
        sortedCells_[place] = cells_[i];
    }
}

} // namespace corpuscle

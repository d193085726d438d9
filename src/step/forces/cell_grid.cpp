#include "step/forces/cell_grid.hpp"
#include "model/space.hpp"

#include <bit>
#include <cmath>
#include <numeric>

namespace corpuscle {
namespace {

/// Cells are this many times as high as they are wide. Narrow ones trim a run's ends at no cost to the inner loop.
constexpr double kCellAspect = 4.0;

/// Rows are cut so that this many consecutive particles, the widest vector, cover about a square.
constexpr double kBlockSize = 16.0;
constexpr double kMostRowsInRange = 6.0;
constexpr double kMostRowsInSpace = 3.0;

/// The sort cuts the cells into bands of at least this many particles on average. A band is a bit in a word.
constexpr std::size_t kLeastBand = 3 * Workers::kSpan;
constexpr std::size_t kMostBands = 64;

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

inline int CellGrid::Axis::cellInside(float position) const {
    const double cell = (position - origin) * cellsPerLength;
    const double low = cell >= 0.0 ? cell : -1.0;
    return static_cast<int>(cell < cells ? low : -1.0);
}

int CellGrid::Axis::cellOf(float position) const {
    if (const int inside = cellInside(position); inside >= 0) {
        return inside;
    }
    const double cell = (position - origin) * cellsPerLength;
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
    isInSpace_ = inSpace(rules) && !particles.z.empty();
    const Extent alongZ = isInSpace_ ? extentOf(particles.z, rules.depth, rules.boundary) : Extent{};
    const auto count = static_cast<double>(particles.size());

    const double blockArea = kBlockSize * alongX.size * alongY.size / count;
    const double blockSide =
        isInSpace_ ? portable::pow(blockArea * std::max(alongZ.size, range), 1.0 / 3.0) : std::sqrt(blockArea);
    const double mostRows = isInSpace_ ? kMostRowsInSpace : kMostRowsInRange;
    const double rowsInRange = std::clamp(std::round(range / std::max(blockSide, range / mostRows)), 1.0, mostRows);
    const double rowHeight = range * 1.0001 / rowsInRange; // The margin keeps rounding from adding a row.
    const double cellWidth = rowHeight / kCellAspect;

    const double wantedLayers = std::floor(alongZ.size / rowHeight) + (isTorus ? 0.0 : 1.0);
    const double layers = isInSpace_ ? std::clamp(wantedLayers, 1.0, std::ceil(portable::pow(count, 1.0 / 3.0))) : 1.0;
    const double budget = std::floor((2.0 * count + 64.0) / layers);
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
        z_ = {alongZ.min, isInSpace_ ? layers / alongZ.size : 1.0, static_cast<int>(layers), true};
    } else {
        x_ = {origin(alongX, columns, cellWidth), 1.0 / cellWidth, static_cast<int>(columns), false};
        y_ = {origin(alongY, rows, rowHeight), 1.0 / rowHeight, static_cast<int>(rows), false};
        z_ = {origin(alongZ, layers, rowHeight), 1.0 / rowHeight, static_cast<int>(layers), false};
    }
}

void CellGrid::findNearbyRows(double range) {
    const auto cellsWithin = [](double length, const Axis& axis) {
        return static_cast<int>(std::min<double>(std::floor(length * axis.cellsPerLength) + 1.0, axis.cells));
    };
    // Each offset along an axis, with the least gap to a row there.
    takesEveryRow_ = false;
    const auto offsetsAlong = [&](const Axis& axis) {
        const int eachWay = cellsWithin(range, axis);
        const bool takesEvery = 2 * eachWay + 1 >= axis.cells;
        takesEveryRow_ = takesEveryRow_ || takesEvery;
        std::vector<std::pair<int, double>> offsets;
        for (int offset = takesEvery ? 0 : -eachWay; offset <= (takesEvery ? axis.cells - 1 : eachWay); ++offset) {
            offsets.emplace_back(offset, takesEvery ? 0.0 : std::max(0, std::abs(offset) - 1) / axis.cellsPerLength);
        }
        return offsets;
    };
    mostColumns_ = cellsWithin(range, x_);
    nearbyRows_.clear();
    for (const auto& [layers, rise] : isInSpace_ ? offsetsAlong(z_) : std::vector{std::pair(0, 0.0)}) {
        for (const auto& [offset, gap] : offsetsAlong(y_)) {
            if (const double left = range * range - gap * gap - rise * rise; left >= 0.0 || rise == 0.0) {
                nearbyRows_.push_back({offset, layers, cellsWithin(std::sqrt(std::max(0.0, left)), x_)});
            }
        }
    }
}

/// A stable counting sort, with a band of cells for each thread at a time. The last step left the particles nearly
/// sorted, so a band has to read few spans of them.
void CellGrid::sortByCell(const Particles& particles, const Workers& workers) {
    const std::size_t count = particles.size();
    const auto cellCount = static_cast<std::uint32_t>(x_.cells * rows());
    const auto mostBands = static_cast<std::uint32_t>(std::clamp<std::size_t>(count / kLeastBand, 1, kMostBands));
    const int bandBits = static_cast<int>(std::bit_width((cellCount - 1) / mostBands));
    const std::uint32_t bands = ((cellCount - 1) >> bandBits) + 1;
    cells_.resize(count);
    order_.resize(count);
    cellStart_.resize(cellCount + 1);

    const std::vector<std::uint64_t> bandsOfSpan = workers.mapSpans(count, [&](std::size_t begin, std::size_t end) {
        const Axis x = x_;
        const Axis y = y_;
        const bool isInSpace = isInSpace_;
        const float* const xs = particles.x.data();
        const float* const ys = particles.y.data();
        std::uint32_t* const cells = cells_.data();
        // Nearly all lie inside the table, and without a branch for the others this loop is vectorised.
        for (std::size_t i = begin; i < end; ++i) {
            const int column = x.cellInside(xs[i]);
            const int row = y.cellInside(ys[i]);
            cells[i] = static_cast<std::uint32_t>((column | row) < 0 ? -1 : row * x.cells + column);
        }
        std::uint64_t found = 0;
        const float* const zs = particles.z.data();
        for (std::size_t i = begin; i < end; ++i) {
            if (cells[i] >= cellCount) [[unlikely]] {
                cells[i] = static_cast<std::uint32_t>(y.cellOf(ys[i]) * x.cells + x.cellOf(xs[i]));
            }
            cells[i] += isInSpace ? static_cast<std::uint32_t>(z_.cellOf(zs[i]) * y.cells * x.cells) : 0;
            found |= std::uint64_t{1} << (cells[i] >> bandBits);
        }
        return found;
    });
    const auto forEachInBand = [&](std::size_t band, auto visit) {
        const std::uint32_t* const cells = cells_.data();
        for (std::size_t span = 0; span < bandsOfSpan.size(); ++span) {
            const std::size_t end =
                (bandsOfSpan[span] >> band & 1U) != 0 ? std::min(count, (span + 1) * Workers::kSpan) : 0;
            for (std::size_t i = span * Workers::kSpan; i < end; ++i) {
                if (cells[i] >> bandBits == band) {
                    visit(static_cast<std::uint32_t>(i), cells[i]);
                }
            }
        }
    };

    // Each cell's tally sits one place up. It is its count, then its start, and at last its end: the next one's start.
    std::uint32_t* const tallies = cellStart_.data() + 1;
    const auto talliesOf = [&](std::size_t band) {
        return std::span(tallies + (band << bandBits),
                         tallies + std::min<std::size_t>((band + 1) << bandBits, cellCount));
    };
    std::vector<std::uint32_t> bandStart(bands);
    workers.forEach(bands, [&](std::size_t band) {
        std::ranges::fill(talliesOf(band), 0U);
        std::uint32_t size = 0;
        forEachInBand(band, [&](std::uint32_t /*i*/, std::uint32_t cell) {
            ++tallies[cell];
            ++size;
        });
        bandStart[band] = size;
    });
    std::exclusive_scan(bandStart.begin(), bandStart.end(), bandStart.begin(), 0U);
    workers.forEach(bands, [&](std::size_t band) {
        const std::span own = talliesOf(band);
        std::exclusive_scan(own.begin(), own.end(), own.begin(), bandStart[band]);
        forEachInBand(band, [&](std::uint32_t i, std::uint32_t cell) { order_[tallies[cell]++] = i; });
    });
}

} // namespace corpuscle

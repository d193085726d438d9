#pragma once

#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace corpuscle {

/// Sorts particles into rows, and each row into narrow cells, so that neighbours are a few contiguous runs. In
/// space, the rows of one layer follow those of the layer below.
///
/// Rows and columns count modulo their number. In a wrapped world that is the torus. In any other, it folds far-flung
/// particles onto a table of bounded size, where they only add candidates that turn out to be out of range.
class CellGrid {
public:
    /// `range` is the longest that matters.
    void build(const Rules& rules, double range, const Particles& particles, const Workers& workers);

    /// The indices of the particles by cell, which is the order in which rows and runs count them.
    std::span<const std::uint32_t> order() const { return order_; }

    int rowOf(std::size_t particle) const { return cellOf(particle) / x_.cells; }

    /// The index of the first particle of a row, which is also the end of the row before.
    std::uint32_t rowStart(int row) const { return start(row, 0); }

    /// Which copy of the table a run lies in, seen from the receivers: -1, 0 or 1 along each axis.
    struct Image {
        int x = 0;
        int y = 0;
        int z = 0;
        bool isOne = true; ///< If not, the neighbourhood goes all the way round, and each pair has its own.

        bool operator==(const Image&) const = default;
    };

    /// Calls `visit(begin, end, image)` for runs of particles that hold, once each, all within range of the particles
    /// from `first` to `last` of `row`. Runs of one image follow each other.
    template <class Visit>
    void forEachNearbyRun(int row, std::size_t first, std::size_t last, Visit visit) const {
        forEachRunAround(row, cellOf(first) - row * x_.cells, cellOf(last) - row * x_.cells, visit);
    }

    /// The same in this row and those above it, which holds each pair of rows once. It needs `rowsAbove`.
    template <class Visit>
    void forEachRunFromRowUp(int row, std::size_t first, std::size_t last, Visit visit) const {
        forEachRunAround(row, cellOf(first) - row * x_.cells, cellOf(last) - row * x_.cells, visit,
                         nearbyRows_.size() / 2);
    }

    int rows() const { return y_.cells * z_.cells; }

    /// How many rows above its own a particle can reach. Empty in space, and if that goes all the way round.
    std::optional<int> rowsAbove() const {
        return takesEveryRow_ || isInSpace_ ? std::nullopt : std::optional(nearbyRows_.back().offset);
    }

    /// The same for one particle, by its index before the sort.
    template <class Visit>
    void forEachRunNear(std::size_t index, Visit visit) const {
        const auto cell = static_cast<int>(cells_[index]);
        forEachRunAround(cell / x_.cells, cell % x_.cells, cell % x_.cells, visit);
    }

    /// The same for any point.
    template <class Visit>
    void forEachRunNear(float x, float y, float z, Visit visit) const {
        forEachRunAround((isInSpace_ ? z_.cellOf(z) * y_.cells : 0) + y_.cellOf(y), x_.cellOf(x), x_.cellOf(x), visit);
    }

private:
    template <class Visit>
    void forEachRunAround(int row, int firstColumn, int lastColumn, Visit visit, std::size_t skippedRows = 0) const {
        const auto [layer, rowInLayer] = isInSpace_ ? std::pair(row / y_.cells, row % y_.cells) : std::pair(0, row);
        const int lastImage = x_.imageOf(lastColumn + mostColumns_);
        for (int imageX = x_.imageOf(firstColumn - mostColumns_); imageX <= lastImage; ++imageX) {
            for (const NearbyRow& nearby : std::span(nearbyRows_).subspan(skippedRows)) {
                const int imageY = y_.imageOf(rowInLayer + nearby.offset);
                const int imageZ = z_.imageOf(layer + nearby.layers);
                const int other = row + nearby.offset + (nearby.layers - imageZ * z_.cells - imageY) * y_.cells;
                const int begin = firstColumn - nearby.columns - imageX * x_.cells;
                const int end = lastColumn + nearby.columns + 1 - imageX * x_.cells;
                const bool goesRound = end - begin > x_.cells;
                if (goesRound ? imageX == 0 : begin < x_.cells && end > 0) {
                    visit(start(other, goesRound ? 0 : std::max(begin, 0)),
                          start(other, goesRound ? x_.cells : std::min(end, x_.cells)),
                          Image{imageX, imageY, imageZ, !goesRound && !takesEveryRow_});
                }
            }
        }
    }

    struct Axis {
        double origin = 0.0;
        double cellsPerLength = 1.0;
        int cells = 1;
        bool isTorus = false;

        int cellOf(float position) const;
        int cellInside(float position) const; ///< -1 if it lies outside the table.
        int imageOf(int cell) const { return (cell >= cells ? 1 : 0) - (cell < 0 ? 1 : 0); }
    };

    struct NearbyRow {
        int offset;
        int layers;  ///< The same along z.
        int columns; ///< How many cells to each side can be within range, at this row's distance.
    };

    int cellOf(std::size_t particle) const { return static_cast<int>(cells_[order_[particle]]); }

    std::uint32_t start(int row, int column) const {
        return cellStart_[static_cast<std::size_t>(row) * x_.cells + column];
    }

    void chooseCells(const Rules& rules, double range, const Particles& particles);
    void findNearbyRows(double range);
    void sortByCell(const Particles& particles, const Workers& workers);

    Axis x_;
    Axis y_;
    Axis z_; ///< It has one cell in a plane.
    bool isInSpace_ = false;
    std::vector<NearbyRow> nearbyRows_;
    int mostColumns_ = 0; ///< Of the nearby rows.
    bool takesEveryRow_ = false;
    std::vector<std::uint32_t> cellStart_;
    std::vector<std::uint32_t> cells_; ///< Of each particle, in the order before the sort.
    std::vector<std::uint32_t> order_;
};

} // namespace corpuscle

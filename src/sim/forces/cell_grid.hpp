#pragma once

#include "sim/workers.hpp"

#include <corpuscle/world.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace corpuscle {

/// Sorts particles into rows, and each row into narrow cells, so that a particle's neighbours are a few contiguous
/// runs.
///
/// Rows and columns count modulo their number. In a wrapped world that is the torus. In any other, it folds far-flung
/// particles onto a table of bounded size, where they only add candidates that turn out to be out of range.
class CellGrid {
public:
    /// `range` is the longest that matters.
    void build(const Rules& rules, double range, const Particles& particles, const Workers& workers);

    /// The indices of the particles by cell, which is the order in which rows and runs count them.
    std::span<const std::uint32_t> order() const { return order_; }

    int rows() const { return y_.cells; }

    /// The index of the first particle of a row. `rows()` gives the end of the last.
    std::uint32_t rowStart(int row) const { return start(row, 0); }

    /// Calls `visit(begin, end, mayCrossSeam)` for runs of particles that hold, once each, all within range of the
    /// particles from `first` to `last` of `row`. Unless `mayCrossSeam`, plain separations are the nearest ones.
    template <class Visit>
    void forEachNearbyRun(int row, std::size_t first, std::size_t last, Visit visit) const {
        const int firstColumn = static_cast<int>(sortedCells_[first]) - row * x_.cells;
        const int lastColumn = static_cast<int>(sortedCells_[last]) - row * x_.cells;
        for (const NearbyRow& nearby : nearbyRows_) {
            const int unwrapped = row + nearby.offset;
            const int other = unwrapped + (unwrapped < 0 ? y_.cells : 0) - (unwrapped >= y_.cells ? y_.cells : 0);
            const bool rowCrosses = other != unwrapped || takesEveryRow_;
            const int begin = firstColumn - nearby.columns;
            const int end = lastColumn + nearby.columns + 1;
            if (end - begin >= x_.cells) {
                visit(start(other, 0), start(other, x_.cells), true);
                continue;
            }
            visit(start(other, std::max(begin, 0)), start(other, std::min(end, x_.cells)), rowCrosses);
            if (begin < 0) {
                visit(start(other, begin + x_.cells), start(other, x_.cells), true);
            } else if (end > x_.cells) {
                visit(start(other, 0), start(other, end - x_.cells), true);
            }
        }
    }

private:
    struct Axis {
        double origin = 0.0;
        double cellsPerLength = 1.0;
        int cells = 1;
        bool isTorus = false;

        int cellOf(float position) const;
    };

    struct NearbyRow {
        int offset;
        int columns; ///< How many cells to each side can be within range, at this row's distance.
    };

    std::uint32_t start(int row, int column) const {
        return cellStart_[static_cast<std::size_t>(row) * x_.cells + column];
    }

    void chooseCells(const Rules& rules, double range, const Particles& particles);
    void findNearbyRows(double range);
    void sortByCell(const Particles& particles, const Workers& workers);

    Axis x_;
    Axis y_;
    std::vector<NearbyRow> nearbyRows_;
    bool takesEveryRow_ = false;
    std::vector<std::uint32_t> cellStart_;
    std::vector<std::uint32_t> cells_;
    std::vector<std::uint32_t> sortedCells_;
    std::vector<std::uint32_t> order_;
};

} // namespace corpuscle

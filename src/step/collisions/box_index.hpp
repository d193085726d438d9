#pragma once

#include "model/geometry.hpp"

#include <algorithm>
#include <span>

namespace corpuscle {

/// The rectangle that a disc sweeps.
struct SweptBox {
    struct Corner {
        float x;
        float y;
    };

    Corner min;
    Corner max;
    std::uint32_t owner;

    float side() const { return std::max(max.x - min.x, max.y - min.y); }
};

/// Finds the boxes that may overlap a given one, among boxes of any mix of sizes. Each layer is a grid whose cells suit
/// the smaller boxes, and leaves the larger ones to the next. Its rows and columns count modulo their number.
class BoxIndex {
public:
    class Layer {
    public:
        /// Takes the boxes that suit it, and returns the others.
        std::span<const SweptBox> build(const Rules& rules, std::span<const SweptBox> boxes);

        std::span<const SweptBox> boxes() const { return std::span(boxes_).first(count_); }

        /// Calls `visit` with each box that may overlap `box`, until it returns false. Those that start below `box` may
        /// be left out if it `isMember`, since they find it in their turn.
        template <class Visit>
        void forEachNear(const SweptBox& box, bool isMember, Visit visit) const {
            const std::int64_t firstRow = y_.cellOf(box.min.y - (isMember ? 0.0 : largest_));
            const std::int64_t lastRow = std::min(y_.cellOf(box.max.y), firstRow + y_.mask);
            const std::int64_t first = x_.cellOf(box.min.x - largest_);
            const std::int64_t last = std::min(x_.cellOf(box.max.x), first + x_.mask);
            for (std::int64_t row = firstRow; row <= lastRow; ++row) {
                for (std::int64_t from = first; from <= last; from = (from | x_.mask) + 1) {
                    const std::uint32_t end = starts_[placeOf(std::min(last, from | x_.mask), row) + 1];
                    for (std::uint32_t i = starts_[placeOf(from, row)]; i < end; ++i) {
                        if (!visit(boxes_[i])) {
                            return;
                        }
                    }
                }
            }
        }

    private:
        struct Axis {
            double cellsPerLength = 1.0;
            std::int64_t mask = 0; ///< One less than the number of cells, which is a power of two.

            std::int64_t cellOf(double position) const {
                constexpr double kFarthest = 0x1p32; // Adding it makes the cast round down.
                return static_cast<std::int64_t>(std::clamp(position * cellsPerLength, -kFarthest, kFarthest) +
                                                 kFarthest);
            }
        };

        std::size_t placeOf(std::int64_t column, std::int64_t row) const {
            return static_cast<std::size_t>((row & y_.mask) * (x_.mask + 1) + (column & x_.mask));
        }

        Axis x_;
        Axis y_;
        double largest_ = 0.0;
        std::size_t count_ = 0;
        std::vector<SweptBox> boxes_; ///< By the cell of their lower left corner.
        std::vector<std::uint32_t> starts_;
        std::vector<std::uint32_t> places_;
    };

    /// The boxes must be finite.
    void build(const Rules& rules, std::span<const SweptBox> boxes);

    /// From the smallest boxes to the largest.
    std::span<const Layer> layers() const { return std::span(layers_).first(used_); }

private:
    std::vector<Layer> layers_; ///< Those past `used_` keep their memory.
    std::size_t used_ = 0;
};

} // namespace corpuscle

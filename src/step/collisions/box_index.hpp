#pragma once

#include "model/space.hpp"
#include "step/workers.hpp"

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

/// That of a particle on its line, between two times.
inline SweptBox sweptBox(const Particles& particles, std::uint32_t index, float radius, float since, float until) {
    const auto along = [&](float start, float velocity) {
        const float from = start + velocity * since;
        const float to = start + velocity * until;
        const float margin = radius + 1e-6F * (radius + std::abs(start) + std::abs(to)); // It covers rounding.
        constexpr float kFarthest = 1e38F;
        return std::pair(std::max(-kFarthest, std::min(from, to) - margin),
                         std::min(kFarthest, std::max(from, to) + margin));
    };
    const auto [left, right] = along(particles.x[index], particles.vx[index]);
    const auto [bottom, top] = along(particles.y[index], particles.vy[index]);
    return {{left, bottom}, {right, top}, index};
}

inline bool overlap(const Rules& rules, const SweptBox& a, const SweptBox& b) {
    const auto corner = [](SweptBox::Corner at) { return Vec2{at.x, at.y}; };
    const Vec2 between =
        separation(rules, (corner(a.min) + corner(a.max)) * 0.5, (corner(b.min) + corner(b.max)) * 0.5);
    const Vec2 sides = corner(a.max) - corner(a.min) + corner(b.max) - corner(b.min);
    return std::max(2.0 * std::abs(between.x) - sides.x, 2.0 * std::abs(between.y) - sides.y) <= 0.0;
}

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

    /// A layer in which one box looks for others.
    struct Search {
        const Layer& layer;
        bool isOwn;
        double share; ///< All boxes, and some more, for each that looks. Bounds on the work go with it.

        /// Calls `visit` with each other box that overlaps `box`, until it returns false or `mostLooks` have been
        /// looked at. Returns how many were. In space, boxes reach through the whole depth, so none may be left out.
        template <class Visit>
        double forEachOverlap(const Rules& rules, const SweptBox& box, double mostLooks, Visit visit) const {
            double looks = 0.0;
            layer.forEachNear(box, isOwn, [&](const SweptBox& other) {
                ++looks;
                return (other.owner == box.owner || !overlap(rules, box, other) || visit(other)) &&
                       (looks < mostLooks || inSpace(rules));
            });
            return looks;
        }
    };

    double shareAmong(std::size_t seekers) const {
        return static_cast<double>(count_ + 64) / static_cast<double>(seekers);
    }

    /// Calls `look(box, search, found)` for each box, in its own layer and those of smaller boxes, so that each pair
    /// that overlaps is met once or twice. Returns all that was found, in an order that does not depend on the threads.
    template <class Found, class Look>
    std::vector<Found> collect(const Workers& workers, Look look) const {
        std::vector<Found> all;
        for (std::size_t own = 0; own < used_; ++own) {
            const std::span boxes = layers_[own].boxes();
            const auto lookFromSpan = [&](std::size_t begin, std::size_t end) {
                std::vector<Found> found;
                for (const SweptBox& box : boxes.subspan(begin, end - begin)) {
                    for (std::size_t layer = 0; layer <= own; ++layer) {
                        look(box, Search{layers_[layer], layer == own, shareAmong(boxes.size())}, found);
                    }
                }
                return found;
            };
            for (const std::vector<Found>& found : workers.mapSpans(boxes.size(), lookFromSpan)) {
                all.insert(all.end(), found.begin(), found.end());
            }
        }
        return all;
    }

    /// The boxes must be finite.
    void build(const Rules& rules, std::span<const SweptBox> boxes);

    /// From the smallest boxes to the largest.
    std::span<const Layer> layers() const { return std::span(layers_).first(used_); }

private:
    std::vector<Layer> layers_; ///< Those past `used_` keep their memory.
    std::size_t used_ = 0;
    std::size_t count_ = 0;
};

} // namespace corpuscle

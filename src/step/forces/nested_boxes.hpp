#pragma once

#include "model/geometry.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace corpuscle {

/// The particles from `begin` to `end`.
struct IndexRun {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What lies in the box is within `halfX` and `halfY` of its centre.
struct RunBox {
    RunBox(const Particles& particles, IndexRun span) {
        const auto measure = [&](const std::vector<float>& values, double& centre, double& half) {
            const auto [low, high] = std::ranges::minmax(std::span(values).subspan(span.begin, span.end - span.begin));
            centre = (double{low} + high) / 2.0;
            half = (double{high} - low) / 2.0;
        };
        measure(particles.x, x, halfX);
        measure(particles.y, y, halfY);
    }

    double x = 0.0;
    double y = 0.0;
    double halfX = 0.0;
    double halfY = 0.0;
};

/// Boxes around runs of one type, and around runs of those. Particles move in every pass, and fitting boxes to them
/// again costs far less than sorting them into cells.
class NestedBoxes {
public:
    NestedBoxes(const Rules& rules, const Particles& particles, IndexRun span) : rules_(rules), span_(span) {
        for (std::size_t level = 0; level < kLevels; ++level) {
            for (std::size_t begin = span.begin; begin < span.end; begin += kLengths[level]) {
                boxes_[level].emplace_back(particles, IndexRun{begin, std::min(span.end, begin + kLengths[level])});
            }
        }
    }

    /// Calls `visit`, in order, for runs that hold every particle within `range` of the box.
    template <class Visit>
    void forEachNear(const RunBox& box, double range, Visit visit) const {
        for (std::size_t offset = 0; offset < span_.end - span_.begin;) {
            std::size_t level = 0;
            while (level < kLevels &&
                   (offset % kLengths[level] != 0 || isNear(box, boxes_[level][offset / kLengths[level]], range))) {
                ++level;
            }
            const std::size_t length = kLengths[std::min(level, kLevels - 1)];
            if (level == kLevels) {
                visit(IndexRun{span_.begin + offset, std::min(span_.end, span_.begin + offset + length)});
            }
            offset += length;
        }
    }

private:
    static constexpr std::size_t kLevels = 3;
    static constexpr std::array<std::size_t, kLevels> kLengths{8192, 512, 32};

    bool isNear(const RunBox& a, const RunBox& b, double range) const {
        const Vec2 between = separation(rules_, {a.x, a.y}, {b.x, b.y});
        const double gapX = std::max(0.0, std::abs(between.x) - a.halfX - b.halfX);
        const double gapY = std::max(0.0, std::abs(between.y) - a.halfY - b.halfY);
        return gapX * gapX + gapY * gapY <= range * range;
    }

    const Rules& rules_;
    IndexRun span_;
    std::array<std::vector<RunBox>, kLevels> boxes_;
};

} // namespace corpuscle

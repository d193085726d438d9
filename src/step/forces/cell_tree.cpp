#include "step/forces/cell_tree.hpp"

#include "model/space.hpp"
#include "step/forces/series.hpp"

#include <cfloat>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

/// A body is heavy if it has this share of all the mass, and this many times the mean.
constexpr double kHeavyShare = 1.0 / 256.0;
constexpr double kHeavyOverMean = 16.0;

/// Boxes aim for this share of a full leaf, so that chance seldom overfills one.
constexpr double kLeafFill = 0.7;

/// The square of a distance in a smaller box is 0 in single precision, so the laws see one point.
constexpr float kLeastHalfSide = 1e-20F;

/// The series of two like cells diverge at 0.5.
constexpr double kWidestAngle = 0.42;

/// The error of the series jumps at the edge of a cell, and in a settled body particles would line up along an edge
/// that stood still. So the cuts of large cells move from step to step, by up to this share of a box to either side.
constexpr double kMostShift = 0.12;

/// Multiples of an irrational `stride` spread evenly over any stretch of steps, so their errors cancel soonest.
float shiftAt(std::uint64_t step, double stride) {
    return static_cast<float>(kMostShift * 2.0 * std::remainder(static_cast<double>(step) * stride, 1.0));
}

/// The clearance of the root and of the heavy bodies.
constexpr float kNeverClear = std::numeric_limits<float>::infinity();

struct Bounds {
    float minX = FLT_MAX;
    float minY = FLT_MAX;
    float maxX = -FLT_MAX;
    float maxY = -FLT_MAX;
    float minZ = FLT_MAX;
    float maxZ = -FLT_MAX;

    void add(const Bounds& other) {
        minX = std::min(minX, other.minX);
        minY = std::min(minY, other.minY);
        maxX = std::max(maxX, other.maxX);
        maxY = std::max(maxY, other.maxY);
        minZ = std::min(minZ, other.minZ);
        maxZ = std::max(maxZ, other.maxZ);
    }
};

/// Equal slices of one side of a box. It works in halves, because a whole side can overflow.
class Slices {
public:
    Slices(float min, float halfSide, int count, float shift)
        : halfMin_(min / 2.0F), perHalfLength_(count > 1 ? static_cast<float>(count) / halfSide : 0.0F), shift_(shift),
          count_(count) {}

    int count() const { return count_; }

    int of(float position) const {
        return std::min(static_cast<int>((position * 0.5F - halfMin_) * perHalfLength_ + shift_), count_ - 1);
    }

private:
    float halfMin_;
    float perHalfLength_;
    float shift_; ///< Above -1, so that a place before the first slice is rounded into it.
    int count_;
};

/// How many slices of the longer and of the shorter side give about `wanted` nearly square boxes.
std::pair<int, int> sliceCounts(double wanted, double longer, double shorter) {
    constexpr double kMost = CellTree::kMostBoxes;
    wanted = std::clamp(std::ceil(wanted), 2.0, kMost);
    const double aspect = longer / std::max(shorter, longer / kMost);
    const double along = std::clamp(std::round(std::sqrt(wanted * aspect)), 2.0, wanted);
    const double across = std::min({std::ceil(wanted / along), std::floor(kMost / along), std::ceil(along / aspect)});
    if (along * across == 9.0 || along * across == 10.0) {
        return {4, 2}; // A second vector of 8 siblings costs as much with one or two lanes in use as with all.
    }
    return {static_cast<int>(along), static_cast<int>(across)};
}

/// The same for the three sides of a box in space. The longest slices are halved until there are enough boxes.
std::array<int, 3> sliceCounts(double wanted, std::array<float, 3> sides) {
    std::array counts{1, 1, 1};
    for (std::size_t boxes = 1; boxes < CellTree::kMostBoxes && (boxes == 1 || static_cast<double>(boxes) < wanted);
         boxes *= 2) {
        auto* const longest = std::max_element(sides.data(), sides.data() + sides.size());
        *longest /= 2.0F;
        counts.at(longest - sides.data()) *= 2;
    }
    return counts;
}

Vec3 centreOf(const TreeCell& cell) {
    return {cell.centre[0], cell.centre[1], cell.centre[2]};
}

} // namespace

void CellTree::build(const Particles& particles, Settings settings, const Workers& workers) {
    const std::size_t count = particles.size();
    leafSize_ = settings.leafSize;
    shiftX_ = shiftAt(settings.step, std::numbers::phi);
    shiftY_ = shiftAt(settings.step, std::numbers::sqrt2);
    shiftZ_ = shiftAt(settings.step, std::numbers::sqrt3);
    depths_ = particles.z;
    order_.resize(count);
    bins_.resize(count);
    points_[0].resize(count);
    points_[1].resize(count);
    const std::vector<double> masses = workers.mapSpans(count, [&](std::size_t begin, std::size_t end) {
        double mass = 0.0;
        for (std::size_t i = begin; i < end; ++i) {
            points_[0][i] = {particles.x[i], particles.y[i], static_cast<std::uint32_t>(i)};
            mass += particles.mass[i];
        }
        return mass;
    });
    const double share = std::max(kHeavyShare, kHeavyOverMean / static_cast<double>(count));
    masses_ = settings.weighsMass ? std::span(particles.mass) : std::span<const float>();
    heavyMass_ =
        static_cast<float>(std::min<double>(share * std::accumulate(masses.begin(), masses.end(), 0.0), FLT_MAX));

    cells_.assign(1, {.clearance = kNeverClear, .end = static_cast<std::uint32_t>(count)});
    levelStarts_.assign(1, 0);
    for (std::size_t level = 0; levelStarts_[level] < cells_.size(); ++level) {
        const std::size_t first = levelStarts_[level];
        levelStarts_.push_back(cells_.size());
        std::vector<BinCounts> counts(cells_.size() - first);
        workers.forEach(counts.size(), [&](std::size_t i) { counts[i] = divide(cells_[first + i], level, workers); });
        for (std::size_t i = 0; i < counts.size(); ++i) {
            addChildren(first + i, counts[i]);
        }
    }
    encloseChildren();
    setClearances(settings.tolerance);
}

/// Finds the cell's centre, and sorts its particles into those of its children. A leaf gives no counts.
CellTree::BinCounts CellTree::divide(TreeCell& cell, std::size_t level, const Workers& workers) {
    const auto points = std::span<const Point>(points_[level % 2]).subspan(cell.begin, cell.size());
    const auto boundsOf = [&](std::size_t begin, std::size_t end) {
        Bounds bounds;
        for (std::size_t i = begin; i < end; ++i) {
            bounds.add({points[i].x, points[i].y, points[i].x, points[i].y, depthOf(points[i]), depthOf(points[i])});
        }
        return bounds;
    };
    const bool isSmall = cell.size() <= leafSize_ || (level > 0 && cell.clearance == kNeverClear);
    Bounds box;
    if (isSmall) {
        box = boundsOf(0, points.size());
    } else {
        for (const Bounds& part : workers.mapSpans(points.size(), boundsOf)) {
            box.add(part);
        }
    }
    cell.centre = {box.minX / 2.0F + box.maxX / 2.0F, box.minY / 2.0F + box.maxY / 2.0F,
                   box.minZ / 2.0F + box.maxZ / 2.0F};
    const float halfWidth = box.maxX / 2.0F - box.minX / 2.0F;
    const float halfHeight = box.maxY / 2.0F - box.minY / 2.0F;
    const float halfDepth = box.maxZ / 2.0F - box.minZ / 2.0F;
    const auto [shorter, longer] = std::minmax(halfWidth, halfHeight);
    if (const bool isOnePoint = std::max(longer, halfDepth) < kLeastHalfSide; isSmall || isOnePoint) {
        finishLeaf(cell, points, isOnePoint);
        return {};
    }

    cell.radius = static_cast<float>(std::min<double>(Vec3{halfWidth, halfHeight, halfDepth}.length(), FLT_MAX));
    const double wanted = static_cast<double>(cell.size()) / (kLeafFill * static_cast<double>(leafSize_));
    std::array counts{1, 1, 1};
    if (depths_.empty()) {
        const auto [along, across] = sliceCounts(wanted, longer, shorter);
        counts = halfWidth >= halfHeight ? std::array{along, across, 1} : std::array{across, along, 1};
    } else {
        counts = sliceCounts(wanted, {halfWidth, halfHeight, halfDepth});
    }
    const bool isLarge =
        cell.size() > kMostBoxes * leafSize_; // The others move with their parents, and keep even leaves.
    const Slices columns(box.minX, halfWidth, counts[0], isLarge ? shiftX_ : 0.0F);
    const Slices rows(box.minY, halfHeight, counts[1], isLarge ? shiftY_ : 0.0F);
    const Slices layers(box.minZ, halfDepth, counts[2], isLarge ? shiftZ_ : 0.0F);
    const auto boxOf = [=, depths = depths_](Point point) {
        const int layer = layers.count() > 1 ? layers.of(depths[point.index]) : 0;
        return (layer * rows.count() + rows.of(point.y)) * columns.count() + columns.of(point.x);
    };
    if (level > 0 || masses_.empty()) {
        return sortIntoBins(cell, level, boxOf, workers);
    }
    const auto binOf = [=, masses = masses_, heavy = heavyMass_](Point point) {
        return masses[point.index] > heavy ? int{kMostBoxes} : boxOf(point);
    };
    return sortIntoBins(cell, level, binOf, workers);
}

void CellTree::finishLeaf(TreeCell& cell, std::span<const Point> points, bool isOnePoint) {
    double farthest = 0.0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 offset = Vec3{points[i].x, points[i].y, depthOf(points[i])} - centreOf(cell);
        farthest = std::max(farthest, dot(offset, offset));
        order_[cell.begin + i] = points[i].index;
    }
    cell.radius = isOnePoint ? 0.0F : static_cast<float>(std::min<double>(std::sqrt(farthest), FLT_MAX));
}

/// A stable counting sort, in spans, so that the largest cells too are shared among threads.
template <class BinOf>
CellTree::BinCounts CellTree::sortIntoBins(const TreeCell& cell, std::size_t level, BinOf binOf,
                                           const Workers& workers) {
    const Point* const points = &points_[level % 2][cell.begin];
    std::uint8_t* const bins = &bins_[cell.begin];
    std::vector<BinCounts> places = workers.mapSpans(cell.size(), [&](std::size_t begin, std::size_t end) {
        std::transform(points + begin, points + end, bins + begin,
                       [binOf](Point point) { return static_cast<std::uint8_t>(binOf(point)); });
        BinCounts counts{};
        std::for_each(bins + begin, bins + end, [&](std::uint8_t bin) { ++counts[bin]; });
        return counts;
    });

    BinCounts totals{};
    std::uint32_t place = cell.begin;
    for (std::size_t bin = 0; bin < totals.size(); ++bin) {
        for (BinCounts& span : places) {
            totals[bin] += span[bin];
            place += std::exchange(span[bin], place);
        }
    }

    Point* const sorted = points_[(level + 1) % 2].data();
    workers.forSpans(cell.size(), [&](std::size_t begin, std::size_t end) {
        BinCounts next = places[begin / Workers::kSpan];
        for (std::size_t i = begin; i < end; ++i) {
            sorted[next[bins[i]]++] = points[i];
        }
    });
    return totals;
}

void CellTree::addChildren(std::size_t parent, const BinCounts& counts) {
    if (counts == BinCounts{}) {
        return;
    }
    cells_[parent].firstChild = static_cast<std::uint32_t>(cells_.size());
    std::uint32_t begin = cells_[parent].begin;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        if (counts[bin] > 0) {
            cells_.push_back(
                {.clearance = bin < kMostBoxes ? 0.0F : kNeverClear, .begin = begin, .end = begin + counts[bin]});
            ++cells_[parent].children;
            begin += counts[bin];
        }
    }
}

/// Shrinks each parent's circle from the corners of its box to its children's circles, where that is smaller.
void CellTree::encloseChildren() {
    for (std::size_t index = cells_.size(); index-- > 0;) {
        TreeCell& parent = cells_[index];
        if (!parent.isLeaf()) {
            double farthest = 0.0;
            for (const TreeCell& child : cells().subspan(parent.firstChild, parent.children)) {
                const Vec3 offset = centreOf(child) - centreOf(parent);
                farthest = std::max(farthest, offset.length() + child.radius);
            }
            parent.radius = static_cast<float>(std::min<double>(parent.radius, farthest));
        }
    }
}

/// The error goes with a power of the angle, radius / clearance. The factor is fitted to the errors of the layouts in
/// the tests and benchmarks.
void CellTree::setClearances(double tolerance) {
    const double angle = std::min(kWidestAngle, 0.925 * portable::pow(tolerance, 1.0 / (series::kDegree + 1)));
    for (TreeCell& cell : cells_) {
        if (cell.clearance != kNeverClear) {
            cell.clearance = static_cast<float>(std::min<double>(cell.radius / angle, FLT_MAX));
        }
    }
}

} // namespace corpuscle

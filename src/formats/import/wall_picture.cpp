#include "formats/import/wall_picture.hpp"

#include "model/land/land_grid.hpp"

#include <array>
#include <numeric>

namespace corpuscle {
namespace {

constexpr int kDarkUnder = 150;

int toneAt(const Image& image, std::size_t pixel) {
    return (3 * image.rgb[3 * pixel] + 6 * image.rgb[3 * pixel + 1] + image.rgb[3 * pixel + 2]) / 10;
}

bool isDarkAtBorder(const Image& image) {
    const auto isDark = [&](int x, int y) {
        return toneAt(image, static_cast<std::size_t>(y) * image.width + x) < kDarkUnder;
    };
    bool isAny = false;
    for (int x = 0; x < image.width; ++x) {
        isAny = isAny || isDark(x, 0) || isDark(x, image.height - 1);
    }
    for (int y = 0; y < image.height; ++y) {
        isAny = isAny || isDark(0, y) || isDark(image.width - 1, y);
    }
    return isAny;
}

/// A picture in coarser cells, each with its distance from the nearest light one.
class DepthMap {
public:
    /// `shape` has the proportions that it is to have.
    DepthMap(const Image& image, Vec2 shape, int longestSide)
        : columns_(std::max(1, static_cast<int>(std::lround(longestSide * std::min(1.0, shape.x / shape.y))))),
          rows_(std::max(1, static_cast<int>(std::lround(longestSide * std::min(1.0, shape.y / shape.x))))),
          depths_(static_cast<std::size_t>(columns_) * rows_) {
        for (int cell = 0; cell < cells(); ++cell) { // All beyond its border counts as light.
            const auto [row, column] = std::div(cell, columns_);
            depths_[cell] =
                isDark(image, column, row) ? std::min({column + 1, columns_ - column, row + 1, rows_ - row}) : 0;
        }
        for (const int way : {1, -1}) {
            for (int count = 0; count < cells(); ++count) {
                const int cell = way > 0 ? count : cells() - 1 - count;
                for (const Vec2 step : {Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}, Vec2{-1, 1}, Vec2{2, 1}, Vec2{-2, 1},
                                        Vec2{1, 2}, Vec2{-1, 2}}) {
                    if (const auto other = cellAt(centreOf(cell) - step * way)) {
                        depths_[cell] = std::min(depths_[cell], depths_[*other] + step.length());
                    }
                }
            }
        }
    }

    int cells() const { return columns_ * rows_; }
    Vec2 size() const { return {1.0 * columns_, 1.0 * rows_}; }
    double depthOf(int cell) const { return depths_[cell]; }
    Vec2 centreOf(int cell) const {
        const auto [row, column] = std::div(cell, columns_);
        return {column + 0.5, row + 0.5};
    }

    bool isOnBorder(int cell) const {
        return cell < columns_ || cell >= cells() - columns_ || cell % columns_ == 0 || (cell + 1) % columns_ == 0;
    }

    std::optional<int> cellAt(Vec2 place) const {
        const bool isInside = place.x >= 0.0 && place.y >= 0.0 && place.x < columns_ && place.y < rows_;
        return isInside ? std::optional(static_cast<int>(place.y) * columns_ + static_cast<int>(place.x))
                        : std::nullopt;
    }

    /// The longest capsule through a cell that is about as deep all along.
    Capsule capsuleThrough(int cell) const {
        constexpr int kDirections = 32;
        const auto farthest = [&](Vec2 unit) {
            Vec2 end = centreOf(cell);
            for (auto next = cellAt(end + unit); next && depths_[*next] > depths_[cell] - 0.7;
                 next = cellAt(end + unit)) {
                end = end + unit;
            }
            return end;
        };
        Capsule best(centreOf(cell), centreOf(cell), depths_[cell] + 0.25);
        for (int count = 0; count < kDirections; ++count) {
            const Vec2 unit = polar(0.5, std::numbers::pi * count / kDirections);
            const Capsule other(farthest(unit * -1.0), farthest(unit), best.radius);
            best = other.way.length() > best.way.length() + 0.01 ? other : best;
        }
        return best;
    }

private:
    /// A thin line must stay whole, so a little dark is enough.
    bool isDark(const Image& image, int column, int row) const {
        const auto pixelsOf = [](int index, int count, int pixels) {
            const auto first = static_cast<int>(std::int64_t{index} * pixels / count);
            return std::pair(first, std::max(first + 1, static_cast<int>(std::int64_t{index + 1} * pixels / count)));
        };
        const auto [left, right] = pixelsOf(column, columns_, image.width);
        const auto [top, bottom] = pixelsOf(row, rows_, image.height);
        int dark = 0;
        for (int y = top; y < bottom; ++y) {
            for (int x = left; x < right; ++x) {
                dark += toneAt(image, static_cast<std::size_t>(y) * image.width + x) < kDarkUnder ? 1 : 0;
            }
        }
        return 3 * dark >= std::min(right - left, bottom - top);
    }

    int columns_;
    int rows_;
    std::vector<double> depths_;
};

/// Covers the dark cells from the deepest on. It stops one past the limit of strokes.
std::vector<Capsule> coverDark(const DepthMap& map) {
    std::vector<int> order(map.cells());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int cell) { return map.depthOf(cell); });
    std::vector<bool> isCovered(order.size());
    std::vector<Capsule> capsules;
    for (const int cell : order) {
        if (isCovered[cell] || map.depthOf(cell) == 0.0 || capsules.size() > kMaxStrokes) {
            continue;
        }
        const Capsule& capsule = capsules.emplace_back(map.capsuleThrough(cell));
        isCovered[cell] = true;
        const Vec2 middle = capsule.start + capsule.way * 0.5;
        const int across = static_cast<int>(std::abs(capsule.way.x) / 2.0 + capsule.radius) + 2;
        const int down = static_cast<int>(std::abs(capsule.way.y) / 2.0 + capsule.radius) + 2;
        for (int count = 0; count < (2 * across + 1) * (2 * down + 1); ++count) {
            const auto [y, x] = std::div(count, 2 * across + 1);
            if (const auto other = map.cellAt(middle + Vec2{1.0 * (x - across), 1.0 * (y - down)})) {
                // A cell must be covered whole, or there would be cracks. But the fringe of a thick part may be
                // trimmed.
                const bool isFringe = capsule.radius > 3.0 && map.depthOf(*other) < 1.5 && !map.isOnBorder(*other);
                isCovered[*other] =
                    isCovered[*other] || capsule.distanceTo(map.centreOf(*other)) < (isFringe ? 0.45 : -0.75);
            }
        }
    }
    return capsules;
}

} // namespace

bool isBlackAndWhite(const Image& image) {
    std::array<std::size_t, 3> counts{};
    const std::size_t pixels = image.rgb.size() / 3;
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
        const auto [least, most] =
            std::minmax({image.rgb[3 * pixel], image.rgb[3 * pixel + 1], image.rgb[3 * pixel + 2]});
        ++counts.at(most - least > 100 ? 1 : toneAt(image, pixel) / 86); // A strong colour is neither.
    }
    const auto [dark, middling, light] = counts;
    return dark > 0 && 8 * light > pixels && 10 * middling < pixels && middling < light / 2;
}

Land wallsOf(const Image& image, Vec2 world) {
    const Vec2 shape = isDarkAtBorder(image) ? world : Vec2{1.0 * image.width, 1.0 * image.height};
    for (int side = 600;; side = side * 3 / 4) {
        const DepthMap map(image, shape, side);
        const std::vector<Capsule> capsules = coverDark(map);
        if (capsules.size() > kMaxStrokes) {
            continue;
        }
        const double scale = std::min(world.x / map.size().x, world.y / map.size().y);
        const auto pointOf = [&](Vec2 place) {
            const Vec2 offset = (place - map.size() * 0.5) * scale;
            return Point{toGrain(offset.x, 0.2 * scale), toGrain(-offset.y, 0.2 * scale)};
        };
        std::vector<Stroke> strokes;
        strokes.reserve(capsules.size());
        for (const Capsule& capsule : capsules) {
            strokes.push_back({.points = {pointOf(capsule.start), pointOf(capsule.start + capsule.way)},
                               .radius = toGrain(capsule.radius * scale, 0.2 * scale)});
        }
        return Land(std::move(strokes));
    }
}

} // namespace corpuscle

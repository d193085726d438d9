#include "model/land/flow.hpp"
#include <utility>

namespace corpuscle {
namespace {

/// A current has its full speed within this share of its radius.
constexpr double kFullWithin = 0.4;

/// So that every cell on its middle line has that speed, a thinner one is widened to so many cells.
constexpr double kLeastRadius = 1.8;

/// From 1 in the middle to 0 at a share of 1.
double strengthAt(double share) {
    const double inward = std::clamp((1.0 - share) / (1.0 - kFullWithin), 0.0, 1.0);
    return inward * inward * (3.0 - 2.0 * inward);
}

/// What one stroke does in a cell.
struct Pull {
    Vec2 direction;     ///< The nearest pieces count by far the most, so that it turns smoothly at a bend.
    double share = 1.0; ///< Of the radius, to the middle line.
};

} // namespace

Flow::Flow(const LandGrid& itsGrid, const Land& land) : grid(itsGrid), parts(2 * grid.cells()) {
    std::vector<Pull> pulls(grid.cells());
    std::vector<std::size_t> reached;
    for (const Stroke& stroke : land.strokes()) {
        if (stroke.kind != Terrain::Current) {
            continue;
        }
        const double radius = std::max(stroke.radius, kLeastRadius * grid.side);
        const bool whirls = std::ranges::count(stroke.points, stroke.points[0]) == std::ssize(stroke.points);
        for (const Capsule& capsule : grid.capsulesOf(stroke, radius, 0.0)) {
            const Vec2 along = directionOf(capsule.way);
            grid.forEachCellNear(capsule, 0.0, [&](std::size_t cell, Vec2 offset) {
                if (const double share = offset.length() / radius; share < 1.0) {
                    Pull& pull = pulls[cell];
                    if (pull.share == 1.0) {
                        reached.push_back(cell);
                    }
                    const double weight = (1.0 - share) * (1.0 - share) / (share * share + 1e-3);
                    pull = {pull.direction + (whirls ? Vec2{-offset.y, offset.x} : along) * weight,
                            std::min(pull.share, share)};
                }
            });
        }
        for (const std::size_t cell : reached) {
            const auto [direction, share] = std::exchange(pulls[cell], {});
            const double strength = strengthAt(share) * (whirls ? std::min(1.0, share / kFullWithin) : 1.0);
            const Vec2 velocity = inCell(cell) + directionOf(direction) * (stroke.speed * strength);
            parts[2 * cell] = representable(velocity.x);
            parts[2 * cell + 1] = representable(velocity.y);
        }
        reached.clear();
    }
}

} // namespace corpuscle

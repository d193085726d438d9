#pragma once

#include "step/workers.hpp"

#include <corpuscle/world.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace corpuscle {

/// A run of particles in the tree's order, and a circle or a ball that holds them.
struct TreeCell {
    std::array<float, 3> centre{};
    float radius = 0.0F;    ///< 0 if the particles are at one point.
    float clearance = 0.0F; ///< Series serve two cells if their centres are farther apart than both of these.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::uint32_t firstChild = 0;
    std::uint8_t children = 0;

    bool isLeaf() const { return children == 0; }
    std::size_t size() const { return end - begin; }
    float inverseRadius() const { return radius > 0.0F ? 1.0F / radius : 0.0F; }
};

/// Cuts the box around each cell's particles into up to 16 nearly square children, which fill a vector's lanes.
/// Boxes are tight, so empty space and far-flung particles cost one level at most.
class CellTree {
public:
    struct Settings {
        std::size_t leafSize;
        double tolerance; ///< As in Rules.
        /// Gives the few bodies that hold a large share of the mass a leaf of their own, which is always summed
        /// exactly: the error of their field would drown all other forces.
        bool weighsMass;
        std::uint64_t step; ///< The world's. It moves the cuts.
    };

    void build(const Particles& particles, Settings settings, const Workers& workers);

    /// The root is first, and each level follows the one above.
    std::span<const TreeCell> cells() const { return cells_; }

    /// The index of each level's first cell, and then the number of cells.
    std::span<const std::size_t> levelStarts() const { return levelStarts_; }

    /// The indices of the particles, in the order in which cells count them.
    std::span<const std::uint32_t> order() const { return order_; }

    static constexpr std::size_t kMostBoxes = 16;

private:
    struct Point {
        float x;
        float y;
        std::uint32_t index;
    };

    /// A count for each box of a cell, and a last one for heavy bodies.
    using BinCounts = std::array<std::uint32_t, kMostBoxes + 1>;

    /// 0 in a plane. A point does not carry it, so that those of a plane stay small.
    float depthOf(Point point) const { return depths_.empty() ? 0.0F : depths_[point.index]; }

    BinCounts divide(TreeCell& cell, std::size_t level, const Workers& workers);
    void finishLeaf(TreeCell& cell, std::span<const Point> points, bool isOnePoint);
    template <class BinOf>
    BinCounts sortIntoBins(const TreeCell& cell, std::size_t level, BinOf binOf, const Workers& workers);
    void addChildren(std::size_t parent, const BinCounts& counts);
    void encloseChildren();
    void setClearances(double tolerance);

    std::size_t leafSize_ = 0;
    float shiftX_ = 0.0F; ///< Of the cuts, in boxes.
    float shiftY_ = 0.0F;
    float shiftZ_ = 0.0F;
    std::span<const float> depths_;
    std::span<const float> masses_; ///< Empty if no body is heavy.
    float heavyMass_ = 0.0F;
    std::vector<TreeCell> cells_;
    std::vector<std::size_t> levelStarts_;
    std::vector<std::uint32_t> order_;
    std::array<std::vector<Point>, 2> points_; ///< Each level sorts from one into the other.
    std::vector<std::uint8_t> bins_;
};

} // namespace corpuscle

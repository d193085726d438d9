#pragma once

#include "step/forces/cell_tree.hpp"
#include "step/forces/pair_table.hpp"
#include "step/forces/series.hpp"
#include <tuple>

namespace corpuscle {

/// Padded to whole vectors.
template <std::size_t Axes>
using MomentSet = std::array<float, (series::kMoments<Axes> + 3) / 4 * 4>;

/// The multipole moments of each cell: the sum over its particles of weight * x^i y^j z^k / (i! j! k!). Offsets are in
/// units of the cell's radius, so that no power of a length can overflow. The particles must be in the tree's order.
template <std::size_t Axes>
class Moments {
public:
    using Set = MomentSet<Axes>;

    /// One set for each cell, weighted by mass.
    void sumMasses(const CellTree& tree, const Particles& particles, const Workers& workers);

    /// For each cell and each receiving type, one set for each of the table's first `terms`, weighted by that term.
    void sumTypes(const CellTree& tree, const Particles& particles, const PairTable& table, std::size_t terms,
                  const Workers& workers);

    const Set* of(std::size_t cell) const { return &sets_[cell * setsPerCell_]; }

private:
    template <class SumLeaf>
    void sumUpward(const CellTree& tree, std::size_t setsPerCell, SumLeaf sumLeaf, const Workers& workers);
    void addChild(const TreeCell& parent, const TreeCell& child, const Set* from, Set* to) const;

    std::size_t setsPerCell_ = 0;
    std::vector<Set> sets_;
};

using TreeMoments = std::tuple<Moments<2>, Moments<3>>;

} // namespace corpuscle

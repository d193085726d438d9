#include "step/forces/moments.hpp"
#include "model/space.hpp"

namespace corpuscle {
namespace {

using series::kExponents;
using series::kMoments;

/// x^i y^j z^k for a point's offset from the centre of a cell, in units of its radius. `placeOf(axis)` gives the point.
template <std::size_t Axes, class PlaceOf>
[[gnu::always_inline]] inline MomentSet<Axes> monomialsAt(const TreeCell& cell, float inverseRadius, PlaceOf placeOf) {
    std::array<float, 3> offset{};
    for (std::size_t axis = 0; axis < Axes; ++axis) {
        offset[axis] = (placeOf(axis) - cell.centre[axis]) * inverseRadius;
    }
    MomentSet<Axes> monomials{1.0F};
    CORPUSCLE_UNROLL
    for (std::size_t term = 1; term < kMoments<Axes>; ++term) {
        const auto [i, j, k] = kExponents<Axes>[term];
        if (i > 0) {
            monomials[term] = monomials[series::termOf<Axes>({i - 1, j, k})] * offset[0];
        } else {
            monomials[term] = j > 0 ? monomials[series::termOf<Axes>({i, j - 1, k})] * offset[1]
                                    : monomials[series::termOf<Axes>({i, j, k - 1})] * offset[2];
        }
    }
    return monomials;
}

auto placeOfParticle(const Particles& particles, std::size_t index) {
    return [&particles, index](std::size_t axis) { return (particles.*kPlaces[axis])[index]; };
}

template <class Set>
[[gnu::always_inline]] inline void addWeighted(Set& sum, float weight, const Set& set) {
    CORPUSCLE_UNROLL
    for (std::size_t term = 0; term < set.size(); ++term) {
        sum[term] += weight * set[term];
    }
}

template <std::size_t Axes>
MomentSet<Axes> withTaylorFactors(MomentSet<Axes> set) {
    for (std::size_t term = 0; term < kMoments<Axes>; ++term) {
        set[term] *= series::kTaylorFactors<Axes>[term];
    }
    return set;
}

} // namespace

template <std::size_t Axes>
void Moments<Axes>::sumMasses(const CellTree& tree, const Particles& particles, const Workers& workers) {
    const auto sumLeaf = [&](const TreeCell& leaf, Set* sets) {
        const float inverseRadius = leaf.inverseRadius();
        Set sum{};
        for (std::size_t i = leaf.begin; i < leaf.end; ++i) {
            addWeighted(sum, particles.mass[i], monomialsAt<Axes>(leaf, inverseRadius, placeOfParticle(particles, i)));
        }
        *sets = withTaylorFactors<Axes>(sum);
    };
    sumUpward(tree, 1, sumLeaf, workers);
}

template <std::size_t Axes>
void Moments<Axes>::sumTypes(const CellTree& tree, const Particles& particles, const PairTable& table,
                             std::size_t terms, const Workers& workers) {
    const auto sumLeaf = [&](const TreeCell& leaf, Set* sets) {
        const float inverseRadius = leaf.inverseRadius();
        std::array<Set, kMaxTypes> ofType;
        std::fill_n(ofType.begin(), table.types(), Set{});
        for (std::size_t i = leaf.begin; i < leaf.end; ++i) {
            addWeighted(ofType[particles.type[i]], 1.0F,
                        monomialsAt<Axes>(leaf, inverseRadius, placeOfParticle(particles, i)));
        }
        for (std::size_t set = 0; set < table.types() * terms; ++set) {
            const PairTable::Row& weights = table.exerted(set / terms, set % terms);
            Set sum{};
            for (std::size_t source = 0; source < table.types(); ++source) {
                addWeighted(sum, weights[source], ofType[source]);
            }
            sets[set] = withTaylorFactors<Axes>(sum);
        }
    };
    sumUpward(tree, table.types() * terms, sumLeaf, workers);
}

template <std::size_t Axes>
template <class SumLeaf>
void Moments<Axes>::sumUpward(const CellTree& tree, std::size_t setsPerCell, SumLeaf sumLeaf, const Workers& workers) {
    const auto cells = tree.cells();
    const auto starts = tree.levelStarts();
    setsPerCell_ = setsPerCell;
    sets_.resize(cells.size() * setsPerCell);
    for (std::size_t level = starts.size() - 2; level > 0; --level) { // The root is never expanded.
        workers.forEach(starts[level + 1] - starts[level], [&](std::size_t piece) {
            const TreeCell& cell = cells[starts[level] + piece];
            Set* const sets = &sets_[(starts[level] + piece) * setsPerCell];
            if (cell.isLeaf()) {
                sumLeaf(cell, sets);
                return;
            }
            std::fill_n(sets, setsPerCell, Set{});
            for (std::size_t child = cell.firstChild; child < cell.firstChild + cell.children; ++child) {
                addChild(cell, cells[child], of(child), sets);
            }
        });
    }
}

/// Moves a child's moments to its parent's centre and unit, by the binomial theorem.
template <std::size_t Axes>
void Moments<Axes>::addChild(const TreeCell& parent, const TreeCell& child, const Set* from, Set* to) const {
    const float inverseRadius = parent.inverseRadius();
    const Set shift = withTaylorFactors<Axes>(
        monomialsAt<Axes>(parent, inverseRadius, [&](std::size_t axis) { return child.centre[axis]; }));
    std::array<float, series::kDegree + 1> shrink{1.0F};
    for (std::size_t degree = 1; degree < shrink.size(); ++degree) {
        shrink[degree] = shrink[degree - 1] * child.radius * inverseRadius;
    }
    std::array<Set, kMoments<Axes>> shares{}; // What each of the child's moments adds to the parent's.
    for (const series::Product& product : series::kProducts<Axes, series::kDegree, 0>) {
        shares[product.left][product.whole] = shrink[kExponents<Axes>[product.left].degree()] * shift[product.right];
    }
    for (std::size_t set = 0; set < setsPerCell_; ++set) {
        Set sum = to[set];
        for (std::size_t term = 0; term < kMoments<Axes>; ++term) {
            addWeighted(sum, from[set][term], shares[term]);
        }
        to[set] = sum;
    }
}

template class Moments<2>;
template class Moments<3>;

} // namespace corpuscle

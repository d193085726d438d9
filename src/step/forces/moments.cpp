#include "step/forces/moments.hpp"

namespace corpuscle {
namespace {

using series::kExponents;
using series::kMoments;

/// x^i y^j for a point's offset from the centre of a cell, in units of its radius.
[[gnu::always_inline]] inline Moments::Set monomialsAt(const TreeCell& cell, float inverseRadius, float x, float y) {
    const float u = (x - cell.x) * inverseRadius;
    const float v = (y - cell.y) * inverseRadius;
    Moments::Set monomials{1.0F};
    CORPUSCLE_UNROLL
    for (std::size_t term = 1; term < kMoments; ++term) {
        const auto [i, j] = kExponents[term];
        monomials[term] = i > 0 ? monomials[series::Exponents{i - 1, j}.term()] * u
                                : monomials[series::Exponents{i, j - 1}.term()] * v;
    }
    return monomials;
}

[[gnu::always_inline]] inline void addWeighted(Moments::Set& sum, float weight, const Moments::Set& set) {
    CORPUSCLE_UNROLL
    for (std::size_t term = 0; term < set.size(); ++term) {
        sum[term] += weight * set[term];
    }
}

Moments::Set withTaylorFactors(Moments::Set set) {
    for (std::size_t term = 0; term < kMoments; ++term) {
        set[term] *= series::kTaylorFactors[term];
    }
    return set;
}

} // namespace

void Moments::sumMasses(const CellTree& tree, const Particles& particles, const Workers& workers) {
    const auto sumLeaf = [&](const TreeCell& leaf, Set* sets) {
        const float inverseRadius = leaf.inverseRadius();
        Set sum{};
        for (std::size_t i = leaf.begin; i < leaf.end; ++i) {
            addWeighted(sum, particles.mass[i], monomialsAt(leaf, inverseRadius, particles.x[i], particles.y[i]));
        }
        *sets = withTaylorFactors(sum);
    };
    sumUpward(tree, 1, sumLeaf, workers);
}

void Moments::sumTypes(const CellTree& tree, const Particles& particles, const PairTable& table, std::size_t terms,
                       const Workers& workers) {
    const auto sumLeaf = [&](const TreeCell& leaf, Set* sets) {
        const float inverseRadius = leaf.inverseRadius();
        std::array<Set, kMaxTypes> ofType;
        std::fill_n(ofType.begin(), table.types(), Set{});
        for (std::size_t i = leaf.begin; i < leaf.end; ++i) {
            addWeighted(ofType[particles.type[i]], 1.0F,
                        monomialsAt(leaf, inverseRadius, particles.x[i], particles.y[i]));
        }
        for (std::size_t set = 0; set < table.types() * terms; ++set) {
            const PairTable::Row& weights = table.exerted(set / terms, set % terms);
            Set sum{};
            for (std::size_t source = 0; source < table.types(); ++source) {
                addWeighted(sum, weights[source], ofType[source]);
            }
            sets[set] = withTaylorFactors(sum);
        }
    };
    sumUpward(tree, table.types() * terms, sumLeaf, workers);
}

template <class SumLeaf>
void Moments::sumUpward(const CellTree& tree, std::size_t setsPerCell, SumLeaf sumLeaf, const Workers& workers) {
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
void Moments::addChild(const TreeCell& parent, const TreeCell& child, const Set* from, Set* to) const {
    const float inverseRadius = parent.inverseRadius();
    const Set shift = withTaylorFactors(monomialsAt(parent, inverseRadius, child.x, child.y));
    std::array<float, series::kDegree + 1> shrink{1.0F};
    for (std::size_t degree = 1; degree < shrink.size(); ++degree) {
        shrink[degree] = shrink[degree - 1] * child.radius * inverseRadius;
    }
    std::array<Set, kMoments> shares{}; // What each of the child's moments adds to the parent's.
    CORPUSCLE_UNROLL
    for (const series::Product& product : series::kProducts<series::kDegree, 0>) {
        shares[product.left][product.whole] = shrink[kExponents[product.left].degree()] * shift[product.right];
    }
    for (std::size_t set = 0; set < setsPerCell_; ++set) {
        Set sum = to[set];
        for (std::size_t term = 0; term < kMoments; ++term) {
            addWeighted(sum, from[set][term], shares[term]);
        }
        to[set] = sum;
    }
}

} // namespace corpuscle

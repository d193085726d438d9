#include "step/forces/solvers.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/clumps.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/neighbours-inl.hpp"

// The grid for crowded worlds. Each row is summed against itself and those above it, and the recoils wait in a
// Recoil for each source until the row is done. They then go to arrays of their own for each distance in rows, so that
// no two threads write to one place, and the order of the sums is fixed.

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

template <class PairLaw>
class RowSum {
public:
    using Math = typename PairLaw::Math;

    HWY_INLINE RowSum(PairLaw law, const Rules& rules, const PairTable& table, const CellGrid& grid,
                      const Particles& particles, int row)
        : coupling_(law, table, particles), neighbours_(table, particles), rules_(rules), grid_(grid),
          particles_(particles), row_(row), begin_(grid.rowStart(row)), end_(grid.rowStart(row + 1)) {}

    /// `above[k]` gets the recoils on the row that is k + 1 higher.
    HWY_INLINE void sum(Forces& forces, std::span<Forces> above) {
        std::size_t reached = 0;
        forEachRow(above.size(),
                   [&](std::size_t /*rise*/, std::size_t from, std::size_t to) HWY_ATTR { reached += to - from; });
        recoils_.resize(reached);
        for (std::size_t first = begin_; first < end_; first += kLanes) {
            const Receivers receivers = receiversFrom<Math>(first, begin_, end_);
            addForces(forceOn(receivers), forces, first, receivers.count());
        }
        const Recoil<Math, 2>* recoil = recoils_.data();
        forEachRow(above.size(), [&](std::size_t rise, std::size_t from, std::size_t to) HWY_ATTR {
            Forces& target = rise == 0 ? forces : above[rise - 1];
            for (std::size_t j = from; j < to; ++j, ++recoil) {
                target.x[j] = (rise == 0 ? target.x[j] : 0.0F) + recoil->along(0);
                target.y[j] = (rise == 0 ? target.y[j] : 0.0F) + recoil->along(1);
            }
        });
    }

private:
    template <class Visit>
    HWY_INLINE void forEachRow(std::size_t rowsAbove, Visit visit) const {
        for (std::size_t rise = 0; rise <= rowsAbove; ++rise) {
            const int other = (row_ + static_cast<int>(rise)) % grid_.rows();
            visit(rise, grid_.rowStart(other), grid_.rowStart(other + 1));
        }
    }

    HWY_INLINE Vectors<2> forceOn(const Receivers& receivers) {
        const std::size_t first = receivers.first;
        const std::size_t end = receivers.end;
        placeInBlock_ = receivers.placeInBlock();
        coupling_.setReceivers(first, end - first);
        coupling_.muteLanesFrom(end - first);
        neighbours_.setReceivers(first, end);
        const Vectors<2> position = loadVectors<2>(particles_, kPlaces, first, end - first);
        moveReceivers(position, {});
        sum_ = noVectors<2>();
        const auto addNearbyRun = [&](std::size_t from, std::size_t to, CellGrid::Image image) HWY_ATTR {
            if (image != image_) {
                addNeighbours();
                moveReceivers(position, image);
            }
            const bool goesRound = rules_.boundary == Boundary::Wrap && !image.isOne;
            // Earlier blocks have done their pairs, and this one's own go one way.
            if (from >= begin_ && from < receivers.blockEnd) {
                const std::size_t ownFrom = std::max(from, receivers.blockFirst);
                const std::size_t ownTo = std::min(to, receivers.blockEnd);
                goesRound
                    ? addRun(coupling_, NearestImage(rules_), position, particles_, ownFrom, ownTo, sum_)
                    : addRun(coupling_, PlainSeparation{}, neighbours_.receivers(), particles_, ownFrom, ownTo, sum_);
                from = receivers.blockEnd;
            }
            if (goesRound) {
                addPairs(NearestImage(rules_), position, from, to, std::identity());
                return;
            }
            neighbours_.collect(from, to, [this]() CORPUSCLE_INLINE { addNeighbours(); });
        };
        grid_.forEachRunFromRowUp(row_, receivers.blockFirst, receivers.blockEnd - 1, addNearbyRun);
        addNeighbours();
        return sum_;
    }

    HWY_INLINE void moveReceivers(const Vectors<2>& position, CellGrid::Image image) {
        image_ = image;
        neighbours_.moveReceivers(
            imageOf(position, rules_, rules_.boundary == Boundary::Wrap ? image : CellGrid::Image{}));
    }

    HWY_NOINLINE void addNeighbours() {
        addPairs(PlainSeparation{}, neighbours_.receivers(), 0, neighbours_.size(),
                 [indices = neighbours_.indices()](std::size_t k) { return indices[k]; });
        neighbours_.clear();
    }

    template <class Separation, class IndexOf>
    HWY_INLINE void addPairs(Separation separation, Vectors<2> position, std::size_t from, std::size_t to,
                             IndexOf indexOf) {
        const auto sources = sourcesOf(particles_, coupling_);
        Recoil<Math, 2>* const HWY_RESTRICT recoils = recoils_.data();
        const std::size_t place = Math::kBlock == kLanes ? 0 : placeInBlock_;
        const std::size_t shift = (image_.y > 0 ? particles_.size() : 0) - begin_; // Past the top, indices start again.
        Vectors<2> sum = sum_;
        forEachSource(
            coupling_, from, to,
            [&](std::size_t k) CORPUSCLE_INLINE { return sources.wayTo(indexOf(k), position, separation); },
            [&](std::size_t k, const Vectors<2>& way, auto distance) CORPUSCLE_INLINE {
                const std::size_t j = indexOf(k);
                const Pulls pulls = coupling_.pullsOfOneShape(distance, sources.charges[j]);
                addAlong<Math>(way, pulls.onReceivers, sum);
                recoils[j + shift].add(place, way, pulls.onSource);
            });
        sum_ = sum;
    }

    Vectors<2> sum_ = noVectors<2>();
    TypedCoupling<PairLaw, true> coupling_;
    Neighbours<2> neighbours_;
    const Rules& rules_;
    const CellGrid& grid_;
    const Particles& particles_;
    int row_;
    std::size_t begin_;
    std::size_t end_;
    CellGrid::Image image_;
    std::size_t placeInBlock_ = 0;
    std::vector<Recoil<Math, 2>> recoils_; ///< For each particle from this row on.
};

void sumRows(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
             Forces& forces, std::span<Forces> above, const Workers& workers) {
    withRangedLaw(rules, table, [&]<class PairLaw>(PairLaw law) HWY_ATTR {
        workers.forEach(static_cast<std::size_t>(grid.rows()), [&](std::size_t row) HWY_ATTR {
            RowSum<PairLaw>(law, rules, table, grid, particles, static_cast<int>(row)).sum(forces, above);
        });
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumRows);

bool suitsClumpSolver(const PairTable& table, const CellGrid& grid) {
    constexpr int kFewestRows = 16;               // For threads to share.
    constexpr std::size_t kMostInReach = 100'000; // Each takes a Recoil on each thread.
    // For a particle. With fewer, summing the lanes costs what is gained.
    constexpr std::size_t kFewestCandidates = 200;
    const std::optional<int> rowsAbove = grid.rowsAbove();
    if (table.hasCreatures() || !table.hasMutualShapes() || !rowsAbove || grid.rows() < kFewestRows) {
        return false;
    }
    for (int row = 0; row < grid.rows(); ++row) {
        if (std::size_t{grid.rowStart(row + 1) - grid.rowStart(row)} * (*rowsAbove + 1U) > kMostInReach) {
            return false;
        }
    }
    std::size_t candidates = 0;
    std::size_t samples = 0;
    for (std::size_t i = 0; i < grid.order().size(); i += grid.order().size() / 128 + 1, ++samples) {
        grid.forEachNearbyRun(grid.rowOf(i), i, i, [&](std::size_t from, std::size_t to, CellGrid::Image /*image*/) {
            candidates += to - from;
        });
    }
    return candidates >= kFewestCandidates * samples;
}

void addClumpPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                     Forces& forces, std::vector<Forces>& spare, const Workers& workers) {
    spare.resize(static_cast<std::size_t>(grid.rowsAbove().value_or(0)));
    for (Forces& recoils : spare) {
        recoils.x.resize(particles.size());
        recoils.y.resize(particles.size());
    }
    HWY_DYNAMIC_DISPATCH(sumRows)(rules, table, grid, particles, forces, spare, workers);
    workers.forSpans(particles.size(), [&](std::size_t begin, std::size_t end) {
        for (const Forces& recoils : spare) {
            for (std::size_t i = begin; i < end; ++i) {
                forces.x[i] += recoils.x[i];
                forces.y[i] += recoils.y[i];
            }
        }
    });
}

} // namespace corpuscle
#endif

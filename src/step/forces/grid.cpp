#include "step/forces/solvers.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/grid.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/neighbours-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// Threads take this many receivers at a time. Whole rows would differ too much.
constexpr std::size_t kGridPiece = 128;

/// Sums the forces on one vector of receivers at a time. It holds one thread's scratch.
template <class Coupling, std::size_t Axes>
class GridSum {
public:
    template <class PairLaw>
    HWY_INLINE GridSum(PairLaw law, const Rules& rules, const PairTable& table, const CellGrid& grid,
                       const Particles& particles)
        : coupling_(law, table, particles), neighbours_(table, particles), rules_(rules), grid_(grid),
          particles_(particles) {}

    /// The receivers' whole block is in `row`.
    HWY_INLINE HWY_FLATTEN Vectors<Axes> forceOn(int row, const Receivers& receivers) {
        const std::size_t first = receivers.first;
        const std::size_t end = receivers.end;
        coupling_.setReceivers(first, end - first);
        neighbours_.setReceivers(first, end);
        const Vectors<Axes> position = loadVectors<Axes>(particles_, kPlaces, first, end - first);
        const bool wraps = rules_.boundary == Boundary::Wrap;
        CellGrid::Image imageAtHand;
        neighbours_.moveReceivers(imageOf(position, rules_, imageAtHand));
        sum_ = noVectors<Axes>();
        const auto addNearbyRun = [&](std::size_t from, std::size_t to, CellGrid::Image image) HWY_ATTR {
            if (wraps && !image.isOne) {
                addNeighbours(); // Or else the order of the sum would depend on when the list fills.
                addEveryPair(position, from, to);
                return;
            }
            if (wraps && image != imageAtHand) {
                addNeighbours();
                imageAtHand = image;
                neighbours_.moveReceivers(imageOf(position, rules_, image));
            }
            neighbours_.collect(from, to, [this]() CORPUSCLE_INLINE { addNeighbours(); });
        };
        grid_.forEachNearbyRun(row, receivers.blockFirst, receivers.blockEnd - 1, addNearbyRun);
        addNeighbours();
        return sum_;
    }

private:
    HWY_NOINLINE void addEveryPair(const Vectors<Axes>& position, std::size_t begin, std::size_t end) {
        addRun(coupling_, NearestImage(rules_), position, particles_, begin, end, sum_);
    }

    HWY_NOINLINE void addNeighbours() {
        addRun(coupling_, PlainSeparation{}, neighbours_.receivers(), particles_, 0, neighbours_.size(), sum_,
               [indices = neighbours_.indices()](std::size_t j) { return indices[j]; });
        neighbours_.clear();
    }

    Vectors<Axes> sum_ = noVectors<Axes>();
    Coupling coupling_;
    Neighbours<Axes> neighbours_;
    const Rules& rules_;
    const CellGrid& grid_;
    const Particles& particles_;
};

template <class Coupling, std::size_t Axes, class PairLaw>
void sumPieces(PairLaw law, const Rules& rules, const PairTable& table, const CellGrid& grid,
               const Particles& particles, Forces& forces, const Workers& workers) {
    const std::size_t count = particles.size();
    workers.forEach((count + kGridPiece - 1) / kGridPiece, [&](std::size_t piece) HWY_ATTR {
        GridSum<Coupling, Axes> sum(law, rules, table, grid, particles);
        std::size_t first = piece * kGridPiece;
        const std::size_t pieceEnd = std::min(count, first + kGridPiece);
        while (first < pieceEnd) {
            const int row = grid.rowOf(first);
            const std::size_t rowEnd = std::min<std::size_t>(grid.rowStart(row + 1), pieceEnd);
            for (const std::size_t begin = first; first < rowEnd; first += kLanes) {
                const Receivers receivers = receiversFrom<typename PairLaw::Math>(first, begin, rowEnd);
                addForces(sum.forceOn(row, receivers), forces, first, receivers.count());
            }
            first = rowEnd;
        }
    });
}

void sumGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    withRangedLaw(rules, table, [&]<class PairLaw>(PairLaw law) HWY_ATTR {
        withAxesOf<PairLaw>(rules, [&](auto axes) HWY_ATTR {
            constexpr std::size_t kAxesUsed = decltype(axes)::value;
            if constexpr (kSupportsLife<PairLaw>) {
                if (table.hasCreatures()) {
                    sumPieces<KinCoupling<PairLaw>, kAxesUsed>(law, rules, table, grid, particles, forces, workers);
                    return;
                }
            }
            sumPieces<TypedCoupling<PairLaw>, kAxesUsed>(law, rules, table, grid, particles, forces, workers);
        });
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumGridPairLaw);

void addGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumGridPairLaw)(rules, table, grid, particles, forces, workers);
}

} // namespace corpuscle
#endif

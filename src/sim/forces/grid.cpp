#include "sim/forces/grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/forces/grid.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// A vector of consecutive particles in a row, which gathers the force from runs of sources.
template <class PairLaw>
class ReceiverBlock {
public:
    HWY_INLINE ReceiverBlock(PairLaw law, const PairTable& table, const Particles& particles, std::size_t first)
        : x_(loadFloats(&particles.x[first], particles.size() - first)),
          y_(loadFloats(&particles.y[first], particles.size() - first)), fx_(hn::Zero(kFloats)), fy_(hn::Zero(kFloats)),
          law_(law), particles_(particles) {
        terms_.load(table, &PairTable::felt, loadTypes(&particles.type[first], particles.size() - first));
    }

    template <class Separation>
    HWY_INLINE void addRun(Separation separation, std::size_t begin, std::size_t end) {
        const float* HWY_RESTRICT xs = particles_.x.data();
        const float* HWY_RESTRICT ys = particles_.y.data();
        const TypeIndex* HWY_RESTRICT types = particles_.type.data();
        Floats fx = hn::Zero(kFloats);
        Floats fy = hn::Zero(kFloats);
        for (std::size_t j = begin; j < end; ++j) {
            const Floats dx = separation.x(splat(xs[j]) - x_);
            const Floats dy = separation.y(splat(ys[j]) - y_);
            const Floats pull = PairLaw::pull(law_.measure(hn::MulAdd(dx, dx, dy * dy)), terms_.against(types[j]));
            fx = hn::MulAdd(pull, dx, fx);
            fy = hn::MulAdd(pull, dy, fy);
        }
        fx_ = fx_ + fx;
        fy_ = fy_ + fy;
    }

    HWY_INLINE void store(Forces& forces, std::size_t first, std::size_t count) const {
        storeFloats(fx_, &forces.x[first], count);
        storeFloats(fy_, &forces.y[first], count);
    }

private:
    LaneTerms<PairLaw> terms_;
    Floats x_;
    Floats y_;
    Floats fx_;
    Floats fy_;
    PairLaw law_;
    const Particles& particles_;
};

void sumGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    const bool wraps = rules.boundary == Boundary::Wrap;
    const NearestImage nearestImage(rules);
    withPairLaw(rules, [&](auto law) HWY_ATTR {
        workers.forEach(grid.rows(), [&](std::size_t piece) HWY_ATTR {
            const auto row = static_cast<int>(piece);
            const std::size_t rowEnd = grid.rowStart(row + 1);
            for (std::size_t first = grid.rowStart(row); first < rowEnd; first += kLanes) {
                const std::size_t count = std::min(kLanes, rowEnd - first);
                ReceiverBlock block(law, table, particles, first);
                grid.forEachNearbyRun(row, first, first + count - 1,
                                      [&](std::size_t begin, std::size_t end, bool mayCrossSeam) HWY_ATTR {
                                          if (wraps && mayCrossSeam) {
                                              block.addRun(nearestImage, begin, end);
                                          } else {
                                              block.addRun(PlainSeparation{}, begin, end);
                                          }
                                      });
                block.store(forces, first, count);
            }
        });
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumGridPairLaw);

void setGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumGridPairLaw)(rules, table, grid, particles, forces, workers);
}

} // namespace corpuscle
#endif

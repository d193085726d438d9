#include "sim/forces/grid.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/forces/grid.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

void sumGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    const bool wraps = rules.boundary == Boundary::Wrap;
    const NearestImage nearestImage(rules);
    withPairLaw(rules, [&](auto law) HWY_ATTR {
        workers.forEach(grid.rows(), [&](std::size_t piece) HWY_ATTR {
            const auto row = static_cast<int>(piece);
            const std::size_t rowEnd = grid.rowStart(row + 1);
            TypedCoupling coupling(law, table, particles);
            for (std::size_t first = grid.rowStart(row); first < rowEnd; first += kLanes) {
                const std::size_t count = std::min(kLanes, rowEnd - first);
                const Vectors position = loadPositions(particles, first);
                Vectors sum{hn::Zero(kFloats), hn::Zero(kFloats)};
                coupling.setReceivers(first, particles.size() - first);
                grid.forEachNearbyRun(row, first, first + count - 1,
                                      [&](std::size_t begin, std::size_t end, bool mayCrossSeam) HWY_ATTR {
                                          if (wraps && mayCrossSeam) {
                                              addRun(coupling, nearestImage, position, particles, begin, end, sum);
                                          } else {
                                              addRun(coupling, PlainSeparation{}, position, particles, begin, end, sum);
                                          }
                                      });
                addForces(sum, forces, first, count);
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

void addGridPairLaw(const Rules& rules, const PairTable& table, const CellGrid& grid, const Particles& particles,
                    Forces& forces, const Workers& workers) {
    HWY_DYNAMIC_DISPATCH(sumGridPairLaw)(rules, table, grid, particles, forces, workers);
}

} // namespace corpuscle
#endif

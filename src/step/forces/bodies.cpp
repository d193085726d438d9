#include "step/forces/solvers.hpp"

#include "model/particle_columns.hpp"
#include "model/physique.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/bodies.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

/// Sets the forces of each pair from `begin` to `end`. A body is too small for a grid to pay.
template <std::size_t Axes>
void sumBodyAlong(const Rules& rules, const PairTable& table, const Particles& particles, std::size_t begin,
                  std::size_t end, Forces& forces) {
    withRangedLaw(rules, table, [&]<class PairLaw>(PairLaw law) HWY_ATTR {
        if constexpr (kSupportsLife<PairLaw>) {
            KinCoupling<PairLaw, false> coupling(law, table, particles);
            for (std::size_t first = begin; first < end; first += kLanes) {
                const std::size_t count = end - first;
                coupling.setReceivers(first, count);
                Vectors<Axes> force = noVectors<Axes>();
                addRun(coupling, PlainSeparation{}, loadVectors<Axes>(particles, kPlaces, first, count), particles,
                       begin, end, force);
                addForces(force, forces, first, count);
            }
        }
    });
}

void sumBody(const Rules& rules, const PairTable& table, const Particles& particles, std::size_t begin, std::size_t end,
             Forces& forces) {
    withAxes(rules, [&](auto axes)
                        HWY_ATTR { sumBodyAlong<decltype(axes)::value>(rules, table, particles, begin, end, forces); });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumBody);

void setBodyPairLaw(const World& world, const PairTable& table, std::span<const std::uint32_t> starts,
                    const Particles& particles, Particles& own, Forces& forces, const Workers& workers) {
    resizeLike(particles, own, particles.size());
    own.type = particles.type;
    own.creature = particles.creature;
    workers.forEach(world.ecosystem.living.size(), [&](std::size_t place) {
        const std::size_t begin = starts[place];
        const std::size_t end = starts[place + 1];
        const Physique physique = physiqueOf(world.rules, world.ecosystem.living[place], end - begin);
        for (std::size_t i = begin; i < end; ++i) {
            setPlaceInSpace(own, i,
                            physique.toOwn(separationInSpace(world.rules, placeInSpace(particles, begin),
                                                             placeInSpace(particles, i))));
        }
        HWY_DYNAMIC_DISPATCH(sumBody)(world.rules, table, own, begin, end, forces);
        const double perSize = 1.0 / physique.bulk(); // A larger body has more pairs.
        for (std::size_t i = begin; i < end; ++i) {
            const Vec3 force =
                physique.toWorld({forces.x[i], forces.y[i], physique.isSolid ? forces.z[i] : 0.0F}) * perSize;
            for (std::size_t axis = 0; axis < axesOf(world.rules); ++axis) {
                (forces.*kForceParts[axis])[i] = static_cast<float>(force.*kAxes[axis]);
            }
        }
    });
}

} // namespace corpuscle
#endif

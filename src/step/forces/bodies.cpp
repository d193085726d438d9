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
void sumBody(const Rules& rules, const PairTable& table, const Particles& particles, std::size_t begin, std::size_t end,
             Forces& forces) {
    withRangedLaw(rules, table, [&]<class PairLaw>(PairLaw law) HWY_ATTR {
        if constexpr (kSupportsLife<PairLaw>) {
            KinCoupling<PairLaw, false> coupling(law, table, particles);
            for (std::size_t first = begin; first < end; first += kLanes) {
                const std::size_t count = end - first;
                coupling.setReceivers(first, count);
                Vectors force = noVectors();
                addRun(coupling, PlainSeparation{},
                       {loadFloats(&particles.x[first], count), loadFloats(&particles.y[first], count)}, particles,
                       begin, end, force);
                addForces(force, forces, first, count);
            }
        }
    });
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
            setPosition(
                own, i,
                physique.toOwn(separation(world.rules, positionOf(particles, begin), positionOf(particles, i))));
        }
        HWY_DYNAMIC_DISPATCH(sumBody)(world.rules, table, own, begin, end, forces);
        const double perSize = 1.0 / (physique.scale * physique.scale); // A larger body has more pairs.
        for (std::size_t i = begin; i < end; ++i) {
            const Vec2 force = physique.toWorld({forces.x[i], forces.y[i]}) * perSize;
            forces.x[i] = static_cast<float>(force.x);
            forces.y[i] = static_cast<float>(force.y);
        }
    });
}

} // namespace corpuscle
#endif

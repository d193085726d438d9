#include "step/forces/flat_pass.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/forces/flat_pass.cpp"
#include <hwy/foreach_target.h>

#include "step/forces/couplings-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

template <class Math, class Separation>
void addPassWith(Separation separation, const FlatPass& pass, const Particles& particles, IndexRun receivers,
                 Forces& forces) {
    Floats terms[FlatLaw<Math>::kTerms];
    terms[PairTable::kForce] = splat(pass.force);
    terms[PairTable::kRangeSquared] = splat(pass.squaredRange);
    const double range = std::sqrt(double{pass.squaredRange});
    const Sources sources(particles, particles.type.data());
    for (std::size_t first = receivers.begin; first < receivers.end; first += kLanes) {
        const Receivers lanes = receiversFrom<Math>(first, receivers.begin, receivers.end);
        const std::size_t count = lanes.count();
        const auto position = loadVectors<2>(particles, kPlaces, first, count);
        auto sum = loadVectors<2>(forces, kForceParts, first, count);
        pass.sources.forEachNear(
            RunBox(particles, {lanes.blockFirst, lanes.blockEnd}), range, [&](IndexRun run) HWY_ATTR {
                Vectors<2> ofRun = noVectors<2>();
                for (std::size_t source = run.begin; source < run.end; ++source) {
                    const Vectors<2> way = sources.wayTo(source, position, separation);
                    addAlong<Math>(way, FlatLaw<Math>::pull(FlatLaw<Math>::measure(squaredLength<Math>(way)), terms),
                                   ofRun);
                }
                sum = sum + ofRun;
            });
        storeVectors(sum, forces, kForceParts, first, count);
    }
}

void sumPass(const FlatPass& pass, const Particles& particles, IndexRun receivers, Forces& forces) {
    withMath(pass.rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        if (pass.rules.boundary == Boundary::Wrap) {
            addPassWith<Math>(NearestImage(pass.rules), pass, particles, receivers, forces);
        } else {
            addPassWith<Math>(PlainSeparation{}, pass, particles, receivers, forces);
        }
    });
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumPass);

void addPassForces(const FlatPass& pass, const Particles& particles, IndexRun receivers, Forces& forces) {
    HWY_DYNAMIC_DISPATCH(sumPass)(pass, particles, receivers, forces);
}

} // namespace corpuscle
#endif

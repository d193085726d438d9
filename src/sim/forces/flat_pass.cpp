#include "sim/forces/flat_pass.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/forces/flat_pass.cpp"
#include <hwy/foreach_target.h>

#include "sim/forces/laws-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

template <class Separation>
void addPassWith(Separation separation, const FlatPass& pass, const Particles& particles, IndexRun receivers,
                 Forces& forces) {
    Floats terms[FlatLaw::kTerms];
    terms[PairTable::kForce] = splat(pass.force);
    terms[PairTable::kRangeSquared] = splat(pass.squaredRange);
    const double range = std::sqrt(double{pass.squaredRange});
    const float* xs = particles.x.data();
    const float* ys = particles.y.data();
    for (std::size_t first = receivers.begin; first < receivers.end; first += kLanes) {
        const std::size_t count = std::min(kLanes, receivers.end - first);
        const Floats x = loadFloats(xs + first, count);
        const Floats y = loadFloats(ys + first, count);
        Floats sumX = loadFloats(&forces.x[first], count);
        Floats sumY = loadFloats(&forces.y[first], count);
        pass.sources.forEachNear(RunBox(particles, {first, first + count}), range, [&](IndexRun run) HWY_ATTR {
            Floats runX = hn::Zero(kFloats);
            Floats runY = hn::Zero(kFloats);
            for (std::size_t source = run.begin; source < run.end; ++source) {
                const Floats dx = separation.x(splat(xs[source]) - x);
                const Floats dy = separation.y(splat(ys[source]) - y);
                const Floats pull = FlatLaw::pull(FlatLaw::measure(hn::MulAdd(dx, dx, dy * dy)), terms);
                runX = hn::MulAdd(pull, dx, runX);
                runY = hn::MulAdd(pull, dy, runY);
            }
            sumX = sumX + runX;
            sumY = sumY + runY;
        });
        storeFloats(sumX, &forces.x[first], count);
        storeFloats(sumY, &forces.y[first], count);
    }
}

void sumPass(const FlatPass& pass, const Particles& particles, IndexRun receivers, Forces& forces) {
    if (pass.rules.boundary == Boundary::Wrap) {
        addPassWith(NearestImage(pass.rules), pass, particles, receivers, forces);
    } else {
        addPassWith(PlainSeparation{}, pass, particles, receivers, forces);
    }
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

#include "step/motion.hpp"

#include "model/parameters.hpp"
#include "model/type_table.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "step/motion.cpp"
#include <hwy/foreach_target.h>

#include "step/simd-inl.hpp"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

void limitSpeed(Floats& vx, Floats& vy, Floats maxSpeed) {
    // Scale by the larger component first, because the square of a finite speed can overflow.
    const Floats larger = hn::Max(hn::Abs(vx), hn::Abs(vy));
    if (hn::AllTrue(kFloats, larger * splat(1.5F) < maxSpeed)) {
        return;
    }
    const Floats unitX = vx / larger;
    const Floats unitY = vy / larger;
    const Floats allowed = maxSpeed / hn::Sqrt(unitX * unitX + unitY * unitY);
    const auto isTooFast = larger > allowed;
    vx = hn::IfThenElse(isTooFast, unitX * allowed, vx);
    vy = hn::IfThenElse(isTooFast, unitY * allowed, vy);
}

/// Drag would otherwise leave resting particles with subnormal velocities, which are slow on some processors.
Floats flushTiny(Floats value) {
    return hn::IfThenZeroElse(hn::Abs(value) < splat(FLT_MIN), value);
}

void kickLanes(const Rules& rules, const Forces& forces, Particles& particles, std::size_t begin, std::size_t end) {
    // gamma dt = damping[type] / sqrt(mass), because the radius goes with the root of the mass.
    std::array<float, kMaxTypes> damping{};
    std::array<float, kMaxTypes> limits{};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        damping[type] = static_cast<float>(kNotNegative.clamp(dragRate(rules, rules.types[type], 1.0) * rules.dt));
        limits[type] = static_cast<float>(speedLimit(rules, rules.types[type]));
    }
    const Floats dt = splat(static_cast<float>(rules.dt));
    const Floats one = splat(1.0F);

    for (std::size_t i = begin; i < end; i += kLanes) {
        const std::size_t count = end - i;
        const Floats mass = loadFloats(&particles.mass[i], count);
        const Ints types = loadTypes(&particles.type[i], count);
        const Floats gammaDt = lookUp(damping.data(), rules.types.size(), types) * inverseRoot(mass);
        const Floats lost = hn::Neg(hn::Expm1(kFloats, hn::Neg(hn::Min(gammaDt, splat(80.0F))))); // 1 - k
        const auto hasDrag = gammaDt > splat(1e-20F);
        const Floats response =
            dt * hn::IfThenElse(hasDrag, lost, one) / (mass * hn::IfThenElse(hasDrag, gammaDt, one));

        Floats vx = loadFloats(&particles.vx[i], count);
        Floats vy = loadFloats(&particles.vy[i], count);
        vx = flushTiny(hn::MulAdd(loadFloats(&forces.x[i], count), response, hn::NegMulAdd(lost, vx, vx)));
        vy = flushTiny(hn::MulAdd(loadFloats(&forces.y[i], count), response, hn::NegMulAdd(lost, vy, vy)));
        if (rules.maxSpeed > 0.0) {
            limitSpeed(vx, vy, lookUp(limits.data(), rules.types.size(), types));
        }
        storeFloats(vx, &particles.vx[i], count);
        storeFloats(vy, &particles.vy[i], count);
    }
}

void moveLanes(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    const Floats halfDt = splat(static_cast<float>(rules.dt / 2.0));
    for (std::size_t i = begin; i < end; i += kLanes) {
        const std::size_t count = end - i;
        storeFloats(hn::MulAdd(loadFloats(&particles.vx[i], count), halfDt, loadFloats(&particles.x[i], count)),
                    &particles.x[i], count);
        storeFloats(hn::MulAdd(loadFloats(&particles.vy[i], count), halfDt, loadFloats(&particles.y[i], count)),
                    &particles.y[i], count);
    }
}

bool lanesAreFinite(const Particles& particles, std::size_t begin, std::size_t end) {
    Floats zeroOrNan = hn::Zero(kFloats);
    for (const std::vector<float>* column : {&particles.x, &particles.y, &particles.vx, &particles.vy}) {
        for (std::size_t i = begin; i < end; i += kLanes) {
            zeroOrNan = zeroOrNan + loadFloats(&(*column)[i], end - i) * hn::Zero(kFloats);
        }
    }
    return sumLanes(zeroOrNan) == 0.0F;
}

} // namespace
} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(moveLanes);
HWY_EXPORT(kickLanes);
HWY_EXPORT(lanesAreFinite);

void moveHalfStep(const Rules& rules, Particles& particles, std::size_t begin, std::size_t end) {
    HWY_DYNAMIC_DISPATCH(moveLanes)(rules, particles, begin, end);
}

void kick(const Rules& rules, const Forces& forces, Particles& particles, std::size_t begin, std::size_t end) {
    HWY_DYNAMIC_DISPATCH(kickLanes)(rules, forces, particles, begin, end);
}

bool isFinite(const Particles& particles, std::size_t begin, std::size_t end) {
    return HWY_DYNAMIC_DISPATCH(lanesAreFinite)(particles, begin, end);
}

} // namespace corpuscle
#endif

// Functions of floats that have the same bits on every target. Highway includes this file once for each target.

#if defined(CORPUSCLE_FUNCTIONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_FUNCTIONS_INL
#undef CORPUSCLE_FUNCTIONS_INL
#else
#define CORPUSCLE_FUNCTIONS_INL
#endif

#include "step/simd-inl.hpp"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// The coefficients go from the highest power down.
template <class... Rest>
HWY_INLINE Floats polynomial(Floats x, float highest, Rest... rest) {
    Floats sum = splat(highest);
    ((sum = sum * x + splat(rest)), ...);
    return sum;
}

inline constexpr int kMantissaBits = FLT_MANT_DIG - 1;
inline constexpr int kExponentBias = FLT_MAX_EXP - 1;

/// 1 - exp(-x), for x from 0 to 80.
HWY_INLINE Floats shareLost(Floats x) {
    constexpr float kLn2Head = 0x1.62ep-1F; // NOLINT(modernize-use-std-numbers): its multiples must be exact.
    constexpr auto kLn2Tail = static_cast<float>(std::numbers::ln2 - kLn2Head);
    const Ints halvings = hn::ConvertTo(kInts, x * splat(std::numbers::log2e_v<float>) + splat(0.5F));
    const Floats times = hn::ConvertTo(kFloats, halvings);
    const Floats rest = (times * splat(kLn2Head) - x) + times * splat(kLn2Tail);
    const Floats expm1 =
        rest * polynomial(rest, 1.0F / 5040, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 1.0F / 2, 1.0F);
    const Floats kept = hn::BitCast(kFloats, hn::ShiftLeft<kMantissaBits>(hn::Set(kInts, kExponentBias) - halvings));
    return (splat(1.0F) - kept) - kept * expm1;
}

/// For x from FLT_MIN to 1.
HWY_INLINE Floats logarithm(Floats x) {
    const Ints doublings = hn::ShiftRight<kMantissaBits>(hn::BitCast(kInts, x * splat(std::numbers::sqrt2_v<float>))) -
                           hn::Set(kInts, kExponentBias);
    const Floats rest = hn::BitCast(kFloats, hn::BitCast(kInts, x) - hn::ShiftLeft<kMantissaBits>(doublings));
    const Floats ratio = (rest - splat(1.0F)) / (rest + splat(1.0F));
    return hn::ConvertTo(kFloats, doublings) * splat(std::numbers::ln2_v<float>) +
           ratio * polynomial(ratio * ratio, 2.0F / 9, 2.0F / 7, 2.0F / 5, 2.0F / 3, 2.0F);
}

struct Direction {
    Floats cosine;
    Floats sine;
};

/// For 0 to 1 turns, good to about 1e-6.
HWY_INLINE Direction directionOf(Floats turns) {
    const Floats quarter = (turns - splat(0.5F)) * splat(std::numbers::pi_v<float> / 2.0F); // Of the opposite angle.
    const Floats square = quarter * quarter;
    const Floats cosine = polynomial(square, 1.0F / 40320, -1.0F / 720, 1.0F / 24, -1.0F / 2, 1.0F);
    const Floats sine = quarter * polynomial(square, 1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6, 1.0F);
    const Direction half{cosine * cosine - sine * sine, splat(2.0F) * sine * cosine};
    return {half.sine * half.sine - half.cosine * half.cosine, splat(-2.0F) * half.sine * half.cosine};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

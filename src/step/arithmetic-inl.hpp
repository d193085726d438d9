// The two kinds of arithmetic that the solvers are built with. Highway includes this file once for each target.

#if defined(CORPUSCLE_ARITHMETIC_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_ARITHMETIC_INL
#undef CORPUSCLE_ARITHMETIC_INL
#else
#define CORPUSCLE_ARITHMETIC_INL
#endif

#include "step/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// Gives the same bits on every target. No product is fused, and no root is estimated. Whatever depends on which
/// receivers are taken together goes by blocks of the widest vector, which narrower ones work through in parts.
struct PortableMath {
    static constexpr std::size_t kBlock = kWidestVector;
    static constexpr bool kEstimatesRoots = false;

    static HWY_INLINE Floats mulAdd(Floats a, Floats b, Floats c) { return a * b + c; }
    static HWY_INLINE Floats mulSub(Floats a, Floats b, Floats c) { return a * b - c; }
    static HWY_INLINE Floats negMulAdd(Floats a, Floats b, Floats c) { return c - a * b; }
    static HWY_INLINE Floats inverseRoot(Floats value) { return splat(1.0F) / hn::Sqrt(value); }
    static HWY_INLINE Floats roughInverseRoot(Floats value) { return inverseRoot(value); }

    template <std::size_t Count = kBlock>
    static HWY_INLINE float sumOfBlock(const float* values) {
        if constexpr (Count == 1) {
            return values[0];
        } else {
            float folded[Count / 2];
            for (std::size_t lane = 0; lane < Count / 2; ++lane) {
                folded[lane] = values[lane] + values[lane + Count / 2];
            }
            return sumOfBlock<Count / 2>(folded);
        }
    }
};

#if HWY_NATIVE_FMA
/// Whatever is fastest on this target.
struct FastMath {
    static constexpr std::size_t kBlock = kLanes;

    /// The processor's estimate of 1 / sqrt(value) has 12 bits or more on x86, which one Newton step doubles. Elsewhere
    /// it has too few, or is no faster than a division.
    static constexpr bool kEstimatesRoots = HWY_ARCH_X86;

    static HWY_INLINE Floats mulAdd(Floats a, Floats b, Floats c) { return hn::MulAdd(a, b, c); }
    static HWY_INLINE Floats mulSub(Floats a, Floats b, Floats c) { return hn::MulSub(a, b, c); }
    static HWY_INLINE Floats negMulAdd(Floats a, Floats b, Floats c) { return hn::NegMulAdd(a, b, c); }

    /// To within about two units in the last place.
    static HWY_INLINE Floats inverseRoot(Floats value) {
        const Floats guess = roughInverseRoot(value);
        return kEstimatesRoots ? (guess * splat(0.5F)) * hn::NegMulAdd(value * guess, guess, splat(3.0F)) : guess;
    }

    static HWY_INLINE Floats roughInverseRoot(Floats value) {
        return kEstimatesRoots ? hn::ApproximateReciprocalSqrt(value) : PortableMath::inverseRoot(value);
    }

    static HWY_INLINE float sumOfBlock(const float* values) { return sumLanes(hn::LoadU(kFloats, values)); }
};
#else
using FastMath = PortableMath; // With nothing to fuse, a second copy of the solvers would gain little.
#endif

template <class Use>
HWY_INLINE void withMath(const Rules& rules, Use use) {
    rules.portable ? use(PortableMath{}) : use(FastMath{});
}

/// A vector of particles at most, and the block that it is a part of.
struct Receivers {
    std::size_t first;
    std::size_t end;
    std::size_t blockFirst;
    std::size_t blockEnd;

    std::size_t count() const { return end - first; }
    std::size_t placeInBlock() const { return first - blockFirst; }
};

/// Those from `first` on, where the particles from `begin` to `end` are taken a vector at a time.
template <class Math>
HWY_INLINE Receivers receiversFrom(std::size_t first, std::size_t begin, std::size_t end) {
    const std::size_t blockFirst = Math::kBlock == kLanes ? first : first - (first - begin) % Math::kBlock;
    return {first, std::min(end, first + kLanes), blockFirst, std::min(end, blockFirst + Math::kBlock)};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The vector types and helpers of one SIMD target. Highway includes this file once for each target.

#if defined(CORPUSCLE_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_SIMD_INL
#undef CORPUSCLE_SIMD_INL
#else
#define CORPUSCLE_SIMD_INL
#endif

#include <corpuscle/rules.hpp>

#include <hwy/highway.h>

#include <algorithm>
#include <cfloat>

/// After the parameters of a lambda in an inner loop.
#ifndef CORPUSCLE_INLINE
#ifdef __GNUC__
#define CORPUSCLE_INLINE HWY_ATTR __attribute__((always_inline))
#else
#define CORPUSCLE_INLINE HWY_ATTR
#endif
#endif

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr std::size_t kWidestVector = 16;

using FloatTag = hn::CappedTag<float, kWidestVector>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;

inline constexpr FloatTag kFloats;
inline constexpr IntTag kInts;
inline constexpr std::size_t kLanes = hn::MaxLanes(kFloats);

HWY_INLINE Floats splat(float value) {
    return hn::Set(kFloats, value);
}

HWY_INLINE float sumLanes(Floats values) {
    return hn::GetLane(hn::SumOfLanes(kFloats, values));
}

/// A mask as a number, with a bit for each lane.
using LaneBits = std::uint32_t;

HWY_INLINE LaneBits bitsOf(hn::Mask<FloatTag> mask) {
    std::uint8_t bytes[8] = {};
    hn::StoreMaskBits(kFloats, mask, bytes);
    return bytes[0] | LaneBits{bytes[1]} << 8U;
}

HWY_INLINE hn::Mask<FloatTag> maskOf(LaneBits bits) {
    const std::uint8_t bytes[8] = {static_cast<std::uint8_t>(bits), static_cast<std::uint8_t>(bits >> 8U)};
    return hn::LoadMaskBits(kFloats, bytes);
}

/// Loads up to a vector of values. If fewer are `available`, the last one fills the other lanes.
template <class Tag, class Value>
HWY_INLINE auto loadUpTo(Tag tag, const Value* values, std::size_t available) {
    if (HWY_LIKELY(available >= kLanes)) {
        return hn::LoadU(tag, values);
    }
    Value padded[kLanes];
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        padded[lane] = values[std::min(lane, available - 1)];
    }
    return hn::LoadU(tag, padded);
}

HWY_INLINE Floats loadFloats(const float* values, std::size_t available) {
#if HWY_MEM_OPS_MIGHT_FAULT
    return loadUpTo(kFloats, values, available);
#else
    if (HWY_LIKELY(available >= kLanes)) {
        return hn::LoadU(kFloats, values);
    }
    const auto isThere = hn::FirstN(kFloats, available);
    return hn::IfThenElse(isThere, hn::MaskedLoad(isThere, kFloats, values), splat(values[available - 1]));
#endif
}

HWY_INLINE Ints loadTypes(const TypeIndex* types, std::size_t available) {
    return hn::PromoteTo(kInts, loadUpTo(hn::Rebind<TypeIndex, FloatTag>(), types, available));
}

/// Stores the first `count` lanes at most.
HWY_INLINE void storeFloats(Floats values, float* destination, std::size_t count) {
    if (HWY_LIKELY(count >= kLanes)) {
        hn::StoreU(values, kFloats, destination);
        return;
    }
#if HWY_MEM_OPS_MIGHT_FAULT
    float lanes[kLanes];
    hn::StoreU(values, kFloats, lanes);
    std::copy_n(lanes, count, destination);
#else
    hn::BlendedStore(values, hn::FirstN(kFloats, count), kFloats, destination);
#endif
}

/// `table[type]` for each lane, by shuffles, which are far cheaper than a gather. The table has kMaxTypes entries.
HWY_INLINE Floats lookUp(const float* table, std::size_t typeCount, Ints types) {
    const auto lanes = hn::IndicesFromVec(kFloats, hn::And(types, hn::Set(kInts, static_cast<int>(kLanes - 1))));
    Floats result = hn::TableLookupLanes(hn::LoadU(kFloats, table), lanes);
    for (std::size_t first = kLanes; first < typeCount; first += kLanes) {
        const auto isHere = hn::RebindMask(kFloats, hn::Gt(types, hn::Set(kInts, static_cast<int>(first - 1))));
        result = hn::IfThenElse(isHere, hn::TableLookupLanes(hn::LoadU(kFloats, table + first), lanes), result);
    }
    return result;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

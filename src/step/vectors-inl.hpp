// Points and forces in SIMD lanes, along two axes or three. Highway includes this file once for each target.

#if defined(CORPUSCLE_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_VECTORS_INL
#undef CORPUSCLE_VECTORS_INL
#else
#define CORPUSCLE_VECTORS_INL
#endif

#include "model/space.hpp"
#include "step/simd-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// Calls `use` with the number of the world's axes, as a type.
template <class Use>
HWY_INLINE void withAxes(const Rules& rules, Use use) {
    inSpace(rules) ? use(std::integral_constant<std::size_t, 3>{}) : use(std::integral_constant<std::size_t, 2>{});
}

template <std::size_t Axes>
struct Vectors {
    Floats of[Axes];
};

/// `partOf(axis)` for each axis.
template <std::size_t Axes, class PartOf>
HWY_INLINE Vectors<Axes> vectorsOf(PartOf partOf) {
    if constexpr (Axes == 2) {
        return {{partOf(0), partOf(1)}};
    } else {
        return {{partOf(0), partOf(1), partOf(2)}};
    }
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> noVectors() {
    return vectorsOf<Axes>([](std::size_t /*axis*/) CORPUSCLE_INLINE { return hn::Zero(kFloats); });
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> operator+(const Vectors<Axes>& a, const Vectors<Axes>& b) {
    return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return a.of[axis] + b.of[axis]; });
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> operator-(const Vectors<Axes>& a, const Vectors<Axes>& b) {
    return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return a.of[axis] - b.of[axis]; });
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> scaled(const Vectors<Axes>& vectors, Floats factor) {
    return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return vectors.of[axis] * factor; });
}

template <class Math, std::size_t Axes>
HWY_INLINE Floats squaredLength(const Vectors<Axes>& way) {
    const Floats flat = Math::mulAdd(way.of[0], way.of[0], way.of[1] * way.of[1]);
    return Axes == 2 ? flat : Math::mulAdd(way.of[Axes - 1], way.of[Axes - 1], flat);
}

template <class Math, std::size_t Axes>
HWY_INLINE void addAlong(const Vectors<Axes>& way, Floats pull, Vectors<Axes>& force) {
    force = vectorsOf<Axes>([&](std::size_t axis)
                                CORPUSCLE_INLINE { return Math::mulAdd(pull, way.of[axis], force.of[axis]); });
}

/// From the columns of an owner, such as kPlaces of some particles.
template <std::size_t Axes, class Owner, class Columns>
HWY_INLINE Vectors<Axes> loadVectors(const Owner& owner, const Columns& columns, std::size_t first, std::size_t count) {
    return vectorsOf<Axes>([&](std::size_t axis)
                               CORPUSCLE_INLINE { return loadFloats(&(owner.*columns[axis])[first], count); });
}

template <std::size_t Axes, class Owner, class Columns>
HWY_INLINE void storeVectors(const Vectors<Axes>& vectors, Owner& owner, const Columns& columns, std::size_t first,
                             std::size_t count) {
    storeFloats(vectors.of[0], &(owner.*columns[0])[first], count);
    storeFloats(vectors.of[1], &(owner.*columns[1])[first], count);
    if constexpr (Axes == 3) {
        storeFloats(vectors.of[2], &(owner.*columns[2])[first], count);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

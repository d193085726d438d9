// The laws of laws.glsl on SIMD vectors. Highway includes this file once for each target.
//
// A law gives force / distance, which the solver multiplies by the separation. It is split in two so that both
// directions of a pair can share the square root.

#if defined(CORPUSCLE_LAWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_LAWS_INL
#undef CORPUSCLE_LAWS_INL
#else
#define CORPUSCLE_LAWS_INL
#endif

#include "model/type_table.hpp"
#include "step/arithmetic-inl.hpp"
#include "step/forces/pair_table.hpp"
#include "step/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

template <class Math>
struct Formulas {
    static HWY_INLINE Floats mulSub(Floats a, Floats b, Floats c) { return Math::mulSub(a, b, c); }
    static HWY_INLINE Floats negMulAdd(Floats a, Floats b, Floats c) { return Math::negMulAdd(a, b, c); }
    static HWY_INLINE Floats lesser(Floats a, Floats b) { return hn::Min(a, b); }
    static HWY_INLINE Floats greater(Floats a, Floats b) { return hn::Max(a, b); }
    static HWY_INLINE Floats ifNegative(Floats a, Floats yes, Floats no) { return hn::IfNegativeThenElse(a, yes, no); }
    static HWY_INLINE Floats onlyIfLess(Floats a, Floats b, Floats yes) { return hn::IfThenElseZero(a < b, yes); }

#define FORMULA static HWY_INLINE
#define IN_ORDER const
#include "step/forces/laws.glsl"
#undef IN_ORDER
#undef FORMULA
};

struct Distance {
    Floats squared;
    Floats inverse; ///< Softened at least so much that force / distance is finite at one point.
};

/// Force / distance in both directions, between a vector of receivers and one source.
struct Pulls {
    Floats onReceivers;
    Floats onSource;
};

/// For the tree's series: force / distance is the sum, over a law's parts, of sign * coefficient / p^power.
struct InversePower {
    int power;
    int sign;
};

template <class Arithmetic>
class Softened {
public:
    using Math = Arithmetic;

    explicit Softened(double softening) : softeningSquared_(static_cast<float>(softening * softening)) {}

    HWY_INLINE Floats soften(Floats squared) const { return squared + splat(softeningSquared_); }
    HWY_INLINE Floats inverseDistance(Floats squared) const { return Math::inverseRoot(soften(squared)); }

private:
    float softeningSquared_;
};

template <class Math, bool HasReach>
struct LatticeLaw : Softened<Math> {
    explicit LatticeLaw(const PairTable& table) : Softened<Math>(table.softening()) {}

    static constexpr std::size_t kTerms = HasReach ? 3 : 2;
    static constexpr std::array<InversePower, 2> kParts{{{2, 1}, {3, -1}}}; ///< kPull and kPush, without reach.

    HWY_INLINE Distance measure(Floats squared) const { return {squared, this->inverseDistance(squared)}; }

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        const Floats uncut =
            Formulas<Math>::uncutLatticePull(distance.inverse, terms[PairTable::kPull], terms[PairTable::kPush]);
        if constexpr (HasReach) {
            return uncut * fade(distance, terms);
        }
        return uncut;
    }

    /// Both directions of a pair that has one range.
    static HWY_INLINE Pulls pulls(Distance distance, const Floats* felt, const Floats* exerted) {
        const Floats shape = (distance.inverse * distance.inverse) * fade(distance, felt);
        return {shape * balance(distance, felt), shape * balance(distance, exerted)};
    }

private:
    static HWY_INLINE Floats balance(Distance distance, const Floats* terms) {
        return Formulas<Math>::latticeBalance(distance.inverse, terms[PairTable::kPull], terms[PairTable::kPush]);
    }

    static HWY_INLINE Floats fade(Distance distance, const Floats* terms) {
        return Formulas<Math>::latticeFade(distance.squared, terms[PairTable::kInverseRangeSquared]);
    }
};

template <class Arithmetic>
struct TentLaw {
    using Math = Arithmetic;

    static constexpr std::size_t kTerms = 4;

    static HWY_INLINE Distance measure(Floats squared) {
        return {squared, Softened<Math>(PairTable::kLeastSoftening).inverseDistance(squared)};
    }

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        return Formulas<Math>::tentPull(distance.inverse, terms[PairTable::kCore], terms[PairTable::kRange],
                                        terms[PairTable::kCoreSlope], terms[PairTable::kTentSlope]);
    }

    /// Both directions of a pair that has one core and one range.
    static HWY_INLINE Pulls pulls(Distance distance, const Floats* felt, const Floats* exerted) {
        const Floats past = Formulas<Math>::pastCore(distance.inverse, felt[PairTable::kCore]);
        const Floats push = hn::Min(past, hn::Zero(kFloats)) * felt[PairTable::kCoreSlope];
        const Floats left = Formulas<Math>::toRange(distance.inverse, felt[PairTable::kRange]);
        const Floats tent = hn::Max(hn::Min(past, left), hn::Zero(kFloats));
        return {Math::mulAdd(tent, felt[PairTable::kTentSlope], push),
                Math::mulAdd(tent, exerted[PairTable::kTentSlope], push)};
    }
};

template <class Arithmetic>
struct FlatLaw {
    using Math = Arithmetic;

    static constexpr std::size_t kTerms = 2;

    static HWY_INLINE Distance measure(Floats squared) { return TentLaw<Math>::measure(squared); }

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        return Formulas<Math>::flatPull(distance.squared, distance.inverse, terms[PairTable::kForce],
                                        terms[PairTable::kRangeSquared]);
    }

    static HWY_INLINE Pulls pulls(Distance distance, const Floats* felt, const Floats* exerted) {
        return {pull(distance, felt), pull(distance, exerted)};
    }
};

template <class Math>
struct GravityLaw : Softened<Math> {
    explicit GravityLaw(const Rules& rules) : Softened<Math>(rules.softening) {}

    static constexpr std::array<InversePower, 1> kParts{{{3, 1}}};

    /// 1 / p^3 is the product of these two and kScale, and 0 at one point.
    struct InverseCube {
        Floats root;
        Floats rest;
    };
    static constexpr float kScale = Math::kEstimatesRoots ? 1.5F : 1.0F;

    /// A Newton step on the cube takes two products fewer than one on the root.
    HWY_INLINE InverseCube measure(Floats squared) const {
        const Floats root =
            hn::IfThenElseZero(squared >= splat(FLT_MIN), Math::roughInverseRoot(this->soften(squared)));
        const Floats square = root * root;
        if constexpr (Math::kEstimatesRoots) {
            return {root, square * Math::negMulAdd(this->soften(squared), square, splat(2.5F / kScale))};
        }
        return {root, square};
    }

    /// `weight` is kScale times g times one mass.
    static HWY_INLINE Floats pull(InverseCube cube, Floats weight, Floats otherMass) {
        return Formulas<Math>::gravityPull(cube.root, cube.rest, weight, otherMass);
    }
};

/// Calls `use` with the world's pair law, whose range is finite. This is the one place where a Law becomes a type.
template <class Use>
HWY_INLINE void withRangedLaw(const Rules& rules, const PairTable& table, Use use) {
    withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR {
        switch (rules.law) {
        case Law::Lattice:
            return use(LatticeLaw<Math, true>(table));
        case Law::Tent:
            return use(TentLaw<Math>{});
        case Law::Flat:
            return use(FlatLaw<Math>{});
        case Law::None:
            break;
        }
    });
}

/// The same at any range.
template <class Use>
HWY_INLINE void withPairLaw(const Rules& rules, const PairTable& table, Use use) {
    hasUnlimitedPairLaw(rules)
        ? withMath(rules, [&]<class Math>(Math /*math*/) HWY_ATTR { use(LatticeLaw<Math, false>(table)); })
        : withRangedLaw(rules, table, use);
}

/// The laws under which the life cycle works.
template <class PairLaw, class Math = typename PairLaw::Math>
inline constexpr bool kSupportsLife =
    std::is_same_v<PairLaw, LatticeLaw<Math, true>> || std::is_same_v<PairLaw, TentLaw<Math>>;

/// As withAxes, for a law that may act only in a plane.
template <class PairLaw, class Use>
HWY_INLINE void withAxesOf(const Rules& rules, Use use) {
    if constexpr (std::is_same_v<PairLaw, FlatLaw<typename PairLaw::Math>>) {
        use(std::integral_constant<std::size_t, 2>{});
    } else {
        withAxes(rules, use);
    }
}

/// A law's terms for a vector of particles against each type, looked up once so that the inner loops gather nothing.
template <class PairLaw>
class LaneTerms {
public:
    /// `rowOf` is PairTable::felt or PairTable::exerted.
    template <class RowOf>
    HWY_INLINE void load(const PairTable& table, RowOf rowOf, Ints types) {
        for (std::size_t other = 0; other < table.types(); ++other) {
            for (std::size_t term = 0; term < PairLaw::kTerms; ++term) {
                terms_[other][term] = lookUp((table.*rowOf)(other, term).data(), table.types(), types);
            }
        }
    }

    HWY_INLINE const Floats* against(std::size_t other) const { return terms_[other]; }
    HWY_INLINE Floats* against(std::size_t other) { return terms_[other]; }

private:
    Floats terms_[kMaxTypes][PairLaw::kTerms];
};

/// Separations through the nearest image of a wrapped world.
class NearestImage {
public:
    explicit NearestImage(const Rules& rules)
        : sizes_{static_cast<float>(rules.width), static_cast<float>(rules.height), static_cast<float>(rules.depth)} {}

    HWY_INLINE Floats along(std::size_t axis, Floats way) const { return nearest(way, sizes_[axis]); }

private:
    /// Both particles are inside the world, so at most one size is ever taken off.
    static HWY_INLINE Floats nearest(Floats d, float size) {
        return hn::IfThenElse(hn::Abs(d) > splat(size / 2.0F), d - hn::CopySignToAbs(splat(size), d), d);
    }

    std::array<float, 3> sizes_;
};

struct PlainSeparation {
    static HWY_INLINE Floats along(std::size_t /*axis*/, Floats way) { return way; }
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

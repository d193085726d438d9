// Each force law, once, on SIMD vectors. Highway includes this file once for each target.
//
// A law gives force / distance, which the solver multiplies by the separation. It is split in two so that both
// directions of a pair can share the square root.

#if defined(CORPUSCLE_LAWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_LAWS_INL
#undef CORPUSCLE_LAWS_INL
#else
#define CORPUSCLE_LAWS_INL
#endif

#include "sim/forces/pair_table.hpp"
#include "sim/simd-inl.hpp"
#include "sim/type_table.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

struct Distance {
    Floats squared;
    Floats inverse; ///< Softened where the law asks for it. 0 for two particles at one point, which exert no force.
};

HWY_INLINE Floats zeroAtOnePoint(Floats squared, Floats inverse) {
    return hn::IfThenElseZero(squared >= splat(FLT_MIN), inverse);
}

/// For the tree's series: force / distance is the sum, over a law's parts, of sign * coefficient / p^power.
struct InversePower {
    int power;
    int sign;
};

class Softened {
public:
    explicit Softened(const Rules& rules) : softeningSquared_(static_cast<float>(rules.softening * rules.softening)) {}

    HWY_INLINE Floats inverseDistance(Floats squared) const { return inverseRoot(squared + splat(softeningSquared_)); }

    HWY_INLINE Distance measure(Floats squared) const {
        return {squared, zeroAtOnePoint(squared, inverseDistance(squared))};
    }

private:
    float softeningSquared_;
};

template <bool HasReach>
struct LatticeLaw : Softened {
    using Softened::Softened;
    static constexpr std::size_t kTerms = HasReach ? 3 : 2;
    static constexpr std::array<InversePower, 2> kParts{{{2, 1}, {3, -1}}}; ///< kPull and kPush, without reach.

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        const Floats uncut = (distance.inverse * distance.inverse) *
                             hn::NegMulAdd(terms[PairTable::kPush], distance.inverse, terms[PairTable::kPull]);
        if constexpr (HasReach) {
            const Floats fade =
                hn::Max(hn::NegMulAdd(distance.squared, terms[PairTable::kInverseRangeSquared], splat(1.0F)),
                        hn::Zero(kFloats));
            return uncut * (fade * fade);
        }
        return uncut;
    }
};

struct TentLaw {
    static constexpr std::size_t kTerms = 4;

    static HWY_INLINE Distance measure(Floats squared) {
        return {squared, zeroAtOnePoint(squared, inverseRoot(squared))};
    }

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        const Floats r = distance.squared * distance.inverse;
        const Floats pastCore = r - terms[PairTable::kCore];
        const Floats toRange = hn::Max(terms[PairTable::kRange] - r, hn::Zero(kFloats));
        const Floats slope =
            hn::IfThenElse(pastCore < hn::Zero(kFloats), terms[PairTable::kCoreSlope], terms[PairTable::kTentSlope]);
        return hn::Min(pastCore, toRange) * (slope * distance.inverse);
    }
};

struct FlatLaw {
    static constexpr std::size_t kTerms = 2;

    static HWY_INLINE Distance measure(Floats squared) { return TentLaw::measure(squared); }

    static HWY_INLINE Floats pull(Distance distance, const Floats* terms) {
        return hn::IfThenElseZero(distance.squared < terms[PairTable::kRangeSquared],
                                  terms[PairTable::kForce] * distance.inverse);
    }
};

struct GravityLaw : Softened {
    using Softened::Softened;
    static constexpr std::array<InversePower, 1> kParts{{{3, 1}}};

    /// `coupling` is g times both masses.
    static HWY_INLINE Floats pull(Distance distance, Floats coupling) {
        return (coupling * distance.inverse) * (distance.inverse * distance.inverse);
    }
};

/// Calls `use` with the world's pair law. This is the one place where a Law becomes a type.
template <class Use>
HWY_INLINE void withPairLaw(const Rules& rules, Use use) {
    switch (rules.law) {
    case Law::Lattice:
        if (hasUnlimitedPairLaw(rules)) {
            use(LatticeLaw<false>(rules));
        } else {
            use(LatticeLaw<true>(rules));
        }
        break;
    case Law::Tent:
        use(TentLaw{});
        break;
    case Law::Flat:
        use(FlatLaw{});
        break;
    case Law::None:
        break;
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

    HWY_INLINE const Floats* against(TypeIndex other) const { return terms_[other]; }

private:
    Floats terms_[kMaxTypes][PairLaw::kTerms];
};

/// Separations through the nearest image of a wrapped world.
class NearestImage {
public:
    explicit NearestImage(const Rules& rules)
        : width_(static_cast<float>(rules.width)), height_(static_cast<float>(rules.height)) {}

    HWY_INLINE Floats x(Floats dx) const { return nearest(dx, width_); }
    HWY_INLINE Floats y(Floats dy) const { return nearest(dy, height_); }

private:
    /// Both particles are inside the world, so at most one size is ever taken off.
    static HWY_INLINE Floats nearest(Floats d, float size) {
        return hn::IfThenElse(hn::Abs(d) > splat(size / 2.0F), d - hn::CopySignToAbs(splat(size), d), d);
    }

    float width_;
    float height_;
};

struct PlainSeparation {
    static HWY_INLINE Floats x(Floats dx) { return dx; }
    static HWY_INLINE Floats y(Floats dy) { return dy; }
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

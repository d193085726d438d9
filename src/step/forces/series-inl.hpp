// The far field of a cell as a Taylor series, with one cell or particle in each lane. Highway includes this file once
// for each target.
//
// A field holds the derivatives of the potential at a cell's centre, by the way from a receiver to that centre in units
// of the cell's radius. Its terms x and y are thus the force at the centre.

#if defined(CORPUSCLE_SERIES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_SERIES_INL
#undef CORPUSCLE_SERIES_INL
#else
#define CORPUSCLE_SERIES_INL
#endif

#include "step/forces/couplings-inl.hpp"
#include "step/forces/moments.hpp"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using series::kDerivatives;
using series::kExponents;
using series::kMoments;

/// 1, base, base^2 and so on.
struct Powers {
    HWY_INLINE explicit Powers(Floats base) {
        of[0] = splat(1.0F);
        of[1] = base;
        CORPUSCLE_UNROLL
        for (std::size_t degree = 2; degree <= series::kDegree + 1; ++degree) {
            of[degree] = of[degree / 2] * of[degree - degree / 2];
        }
    }

    Floats of[series::kDegree + 2];
};

/// x^i y^j z^k for each term.
template <std::size_t Axes>
struct Monomials {
    HWY_INLINE explicit Monomials(const Vectors<Axes>& point) {
        const Powers x(point.of[0]);
        const Powers y(point.of[1]);
        const Powers z(point.of[Axes - 1]);
        CORPUSCLE_UNROLL
        for (std::size_t term = 0; term < kDerivatives<Axes>; ++term) {
            const series::Exponents exponents = kExponents<Axes>[term];
            const Floats flat = x.of[exponents.x] * y.of[exponents.y];
            of[term] = Axes == 2 ? flat : flat * z.of[exponents.z];
        }
    }

    HWY_INLINE Floats taylor(std::size_t term) const { return of[term] * splat(series::kTaylorFactors<Axes>[term]); }

    Floats of[kDerivatives<Axes>];
};

/// One value for each derivative.
template <class Math, std::size_t Axes>
struct Series {
    HWY_INLINE Series() {
        CORPUSCLE_UNROLL
        for (Floats& value : of) {
            value = hn::Zero(kFloats);
        }
    }

    /// Adds, to each derivative, the sum over all moments of the moment times the derivative that is higher by its
    /// term.
    HWY_INLINE void addContraction(const Series& derivatives, const Floats* moments) {
        if constexpr (Axes == 2) {
            CORPUSCLE_UNROLL
            for (const series::Product& product : series::kProducts<Axes, series::kDegree + 1, 1>) {
                of[product.right] =
                    Math::mulAdd(derivatives.of[product.whole], moments[product.left], of[product.right]);
            }
        } else {
            contractInSpace(derivatives, moments, std::make_index_sequence<series::kDegree + 1>());
        }
    }

    /// Adds this to a field that is stored lane by lane, while changing its unit of length by `unit`.
    HWY_INLINE void addTo(float* field, const Powers& unit) const {
        CORPUSCLE_UNROLL
        for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
            float* const lanes = field + term * kLanes;
            hn::Store(Math::mulAdd(of[term], unit.of[kExponents<Axes>[term].degree() - 1], hn::Load(kFloats, lanes)),
                      kFloats, lanes);
        }
    }

    Floats of[kDerivatives<Axes>];

private:
    /// Its 840 products are too many to unroll at once. So each degree of the field is a function, shared by all
    /// callers.
    template <std::size_t... Lower>
    HWY_INLINE void contractInSpace(const Series& derivatives, const Floats* moments,
                                    std::index_sequence<Lower...> /*degrees*/) {
        (contractDegree<Lower + 1>(derivatives.of, moments, of), ...);
    }

    template <std::size_t Degree>
    static HWY_NOINLINE void contractDegree(const Floats* HWY_RESTRICT derivatives, const Floats* HWY_RESTRICT moments,
                                            Floats* HWY_RESTRICT sums) {
        constexpr std::size_t kLefts = series::termsUpTo<Axes>(series::kDegree + 1 - Degree);
        constexpr std::size_t kFirst = series::termsUpTo<Axes>(Degree - 1);
        constexpr std::size_t kRights = series::termsUpTo<Axes>(Degree) - kFirst;
        static constexpr auto kWholes = [] {
            std::array<std::uint8_t, kLefts * kRights> wholes{};
            for (std::size_t place = 0; place < wholes.size(); ++place) {
                wholes[place] =
                    static_cast<std::uint8_t>(series::productOf<Axes>(place / kRights, kFirst + place % kRights));
            }
            return wholes;
        }();
        CORPUSCLE_UNROLL
        for (std::size_t place = 0; place < kLefts * kRights; ++place) {
            Floats& sum = sums[kFirst + place % kRights];
            sum = Math::mulAdd(derivatives[kWholes[place]], moments[place / kRights], sum);
        }
    }
};

/// The number of floats in the fields of a vector of cells, for one kind of receiver.
template <std::size_t Axes>
inline constexpr std::size_t kFieldSize = kDerivatives<Axes> * kLanes;

/// One cell's field, for each kind of receiver: each type under the pair law, and only one under gravity.
template <std::size_t Axes>
using CellField = std::array<PairTable::Row, kDerivatives<Axes>>;

/// The derivatives of the potential of one part of a law, in units of the softened distance 1 / `inverse`.
template <InversePower Part, class Math, std::size_t Axes>
HWY_INLINE void differentiate(const Monomials<Axes>& direction, Floats inverse, Series<Math, Axes>& derivatives) {
    CORPUSCLE_UNROLL
    for (const series::Summand& summand : series::kSummands<Axes, Part.power>) {
        Floats& sum = derivatives.of[summand.derivative];
        sum = Math::mulAdd(direction.of[summand.monomial], splat(Part.sign * summand.factor), sum);
    }
    const Floats size = Powers(inverse).of[Part.power - 1];
    CORPUSCLE_UNROLL
    for (Floats& value : derivatives.of) {
        value = value * size;
    }
}

/// How a vector of receiving cells lies to one source cell. All is 0 in the lanes that take no part.
template <std::size_t Axes>
struct Encounter {
    Vectors<Axes> direction; ///< The separation / p, where p is the softened distance.
    Floats inverse;          ///< 1 / p
    Floats receiverRadius;   ///< In units of p.
    Floats sourceRadius;
};

/// Adds the field of a source cell to the `fields` of the receiving cells, for one part of a law. The moments for each
/// kind of receiver lie `stride` apart.
template <InversePower Part, class Math, std::size_t Axes>
HWY_INLINE void addFarField(const Encounter<Axes>& encounter, const MomentSet<Axes>* moments, std::size_t kinds,
                            std::size_t stride, float* fields) {
    Series<Math, Axes> derivatives;
    differentiate<Part>(Monomials<Axes>(encounter.direction), encounter.inverse, derivatives);
    const Powers sourceUnit(encounter.sourceRadius);
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        Floats inUnit[kMoments<Axes>];
        CORPUSCLE_UNROLL
        for (std::size_t term = 0; term < kMoments<Axes>; ++term) {
            inUnit[term] = splat(moments[kind * stride][term]) * sourceUnit.of[kExponents<Axes>[term].degree()];
        }
        Series<Math, Axes> sum;
        sum.addContraction(derivatives, inUnit);
        sum.addTo(fields + kind * kFieldSize<Axes>, Powers(encounter.receiverRadius));
    }
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> centreOf(const TreeCell& cell) {
    return vectorsOf<Axes>([&](std::size_t axis) CORPUSCLE_INLINE { return splat(cell.centre[axis]); });
}

template <std::size_t Axes>
HWY_INLINE Vectors<Axes> wayToCentre(const TreeCell& cell, const Vectors<Axes>& from) {
    return scaled(centreOf<Axes>(cell) - from, splat(cell.inverseRadius()));
}

/// Adds a parent's field to the `fields` of its children.
template <class Math, std::size_t Axes>
void addParentField(const TreeCell& parent, const CellField<Axes>& field, const Vectors<Axes>& centres, Floats radii,
                    std::size_t kinds, float* fields) {
    const Monomials<Axes> way(wayToCentre(parent, centres));
    const Powers unit(radii * splat(parent.inverseRadius()));
    Floats shift[kMoments<Axes>];
    for (std::size_t term = 0; term < kMoments<Axes>; ++term) {
        shift[term] = way.taylor(term);
    }
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        Series<Math, Axes> derivatives;
        for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
            derivatives.of[term] = splat(field[term][kind]);
        }
        Series<Math, Axes> sum;
        sum.addContraction(derivatives, shift);
        sum.addTo(fields + kind * kFieldSize<Axes>, unit);
    }
}

/// The force of a cell's field at points within it. `derivative(term)` gives that term of the field for each lane.
template <class Math, std::size_t Axes, class Derivative>
HWY_INLINE Vectors<Axes> forceOfField(const TreeCell& cell, const Vectors<Axes>& position, Derivative derivative) {
    const Monomials<Axes> way(wayToCentre(cell, position));
    Series<Math, Axes> field;
    CORPUSCLE_UNROLL
    for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
        field.of[term] = derivative(term);
    }
    Vectors<Axes> force = noVectors<Axes>();
    CORPUSCLE_UNROLL
    for (std::size_t term = 0; term < kMoments<Axes>; ++term) {
        const auto higher = vectorsOf<Axes>(
            [&](std::size_t axis) CORPUSCLE_INLINE { return field.of[series::productOf<Axes>(term, 1 + axis)]; });
        addAlong<Math>(higher, way.taylor(term), force);
    }
    return force;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

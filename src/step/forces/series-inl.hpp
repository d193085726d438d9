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

/// x^i y^j for each term.
struct Monomials {
    HWY_INLINE explicit Monomials(const Vectors& point) {
        const Powers x(point.x);
        const Powers y(point.y);
        CORPUSCLE_UNROLL
        for (std::size_t term = 0; term < kDerivatives; ++term) {
            of[term] = x.of[kExponents[term].x] * y.of[kExponents[term].y];
        }
    }

    HWY_INLINE Floats taylor(std::size_t term) const { return of[term] * splat(series::kTaylorFactors[term]); }

    Floats of[kDerivatives];
};

/// One value for each derivative.
template <class Math>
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
        CORPUSCLE_UNROLL
        for (const series::Product& product : series::kProducts<series::kDegree + 1, 1>) {
            of[product.right] = Math::mulAdd(derivatives.of[product.whole], moments[product.left], of[product.right]);
        }
    }

    /// Adds this to a field that is stored lane by lane, while changing its unit of length by `unit`.
    HWY_INLINE void addTo(float* field, const Powers& unit) const {
        CORPUSCLE_UNROLL
        for (std::size_t term = 1; term < kDerivatives; ++term) {
            float* const lanes = field + term * kLanes;
            hn::Store(Math::mulAdd(of[term], unit.of[kExponents[term].degree() - 1], hn::Load(kFloats, lanes)), kFloats,
                      lanes);
        }
    }

    Floats of[kDerivatives];
};

/// The number of floats in the fields of a vector of cells, for one kind of receiver.
inline constexpr std::size_t kFieldSize = kDerivatives * kLanes;

/// One cell's field, for each kind of receiver: each type under the pair law, and only one under gravity.
using CellField = std::array<PairTable::Row, kDerivatives>;

/// The derivatives of the potential of one part of a law, in units of the softened distance 1 / `inverse`.
template <InversePower Part, class Math>
HWY_INLINE void differentiate(const Monomials& direction, Floats inverse, Series<Math>& derivatives) {
    CORPUSCLE_UNROLL
    for (const series::Summand& summand : series::kSummands<Part.power>) {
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
struct Encounter {
    Vectors direction;     ///< The separation / p, where p is the softened distance.
    Floats inverse;        ///< 1 / p
    Floats receiverRadius; ///< In units of p.
    Floats sourceRadius;
};

/// Adds the field of a source cell's moments to the `field` of the receiving cells, for a law with one part and one
/// kind of receiver.
template <InversePower Part, class Math>
HWY_INLINE void addFarField(const Encounter& encounter, const Moments::Set& moments, float* field) {
    Series<Math> derivatives;
    differentiate<Part>(Monomials(encounter.direction), encounter.inverse, derivatives);
    const Powers sourceUnit(encounter.sourceRadius);
    Floats scaled[kMoments];
    CORPUSCLE_UNROLL
    for (std::size_t term = 0; term < kMoments; ++term) {
        scaled[term] = splat(moments[term]) * sourceUnit.of[kExponents[term].degree()];
    }
    Series<Math> sum;
    sum.addContraction(derivatives, scaled);
    sum.addTo(field, Powers(encounter.receiverRadius));
}

HWY_INLINE Vectors wayToCentre(const TreeCell& cell, const Vectors& from) {
    const Floats inverseRadius = splat(cell.inverseRadius());
    return {(splat(cell.x) - from.x) * inverseRadius, (splat(cell.y) - from.y) * inverseRadius};
}

/// Adds a parent's field to the `fields` of its children.
template <class Math>
void addParentField(const TreeCell& parent, const CellField& field, const Vectors& centres, Floats radii,
                    std::size_t kinds, float* fields) {
    const Monomials way(wayToCentre(parent, centres));
    const Powers unit(radii * splat(parent.inverseRadius()));
    Floats shift[kMoments];
    for (std::size_t term = 0; term < kMoments; ++term) {
        shift[term] = way.taylor(term);
    }
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        Series<Math> derivatives;
        for (std::size_t term = 1; term < kDerivatives; ++term) {
            derivatives.of[term] = splat(field[term][kind]);
        }
        Series<Math> sum;
        sum.addContraction(derivatives, shift);
        sum.addTo(fields + kind * kFieldSize, unit);
    }
}

/// The force of a cell's field at points within it. `derivative(term)` gives that term of the field for each lane.
template <class Math, class Derivative>
HWY_INLINE Vectors forceOfField(const TreeCell& cell, const Vectors& position, Derivative derivative) {
    const Monomials way(wayToCentre(cell, position));
    Series<Math> field;
    CORPUSCLE_UNROLL
    for (std::size_t term = 1; term < kDerivatives; ++term) {
        field.of[term] = derivative(term);
    }
    Vectors force = noVectors();
    CORPUSCLE_UNROLL
    for (std::size_t term = 0; term < kMoments; ++term) {
        force.x = Math::mulAdd(field.of[series::productOf(term, 1)], way.taylor(term), force.x);
        force.y = Math::mulAdd(field.of[series::productOf(term, 2)], way.taylor(term), force.y);
    }
    return force;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

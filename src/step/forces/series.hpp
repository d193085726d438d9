#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The bookkeeping of Taylor series in two or three variables. Terms go by degree: 1, x, y, x^2, xy, y^2 and so on.
//
// The force between a receiver and a source is expanded in both of their offsets from their cells' centres, and cut at
// a total degree. That cut treats both alike, so symmetric forces stay equal and opposite (Dehnen 2002).

namespace corpuscle::series {

/// The highest degree of the force. That of its potential is one more.
inline constexpr std::size_t kDegree = 5;

template <std::size_t Axes>
constexpr std::size_t termsUpTo(std::size_t degree) {
    return Axes == 2 ? (degree + 1) * (degree + 2) / 2 : (degree + 1) * (degree + 2) * (degree + 3) / 6;
}

template <std::size_t Axes>
inline constexpr std::size_t kMoments = termsUpTo<Axes>(kDegree);

/// The derivatives of a potential. The first, the potential itself, is never needed and stays 0.
template <std::size_t Axes>
inline constexpr std::size_t kDerivatives = termsUpTo<Axes>(kDegree + 1);

struct Exponents {
    std::size_t x;
    std::size_t y;
    std::size_t z;

    constexpr std::size_t degree() const { return x + y + z; }
};

template <std::size_t Axes>
constexpr std::size_t termOf(Exponents of) {
    const std::size_t before = of.degree() > 0 ? termsUpTo<Axes>(of.degree() - 1) : 0;
    return before + (Axes == 2 ? of.y : (of.y + of.z) * (of.y + of.z + 1) / 2 + of.z);
}

template <std::size_t Axes>
inline constexpr auto kExponents = [] {
    std::array<Exponents, kDerivatives<Axes>> exponents{};
    for (std::size_t z = 0; z <= (Axes == 3 ? kDegree + 1 : 0); ++z) {
        for (std::size_t x = 0; x + z <= kDegree + 1; ++x) {
            for (std::size_t y = 0; x + y + z <= kDegree + 1; ++y) {
                exponents[termOf<Axes>({x, y, z})] = {x, y, z};
            }
        }
    }
    return exponents;
}();

template <std::size_t Axes>
constexpr std::size_t productOf(std::size_t a, std::size_t b) {
    const auto& of = kExponents<Axes>;
    return termOf<Axes>({of[a].x + of[b].x, of[a].y + of[b].y, of[a].z + of[b].z});
}

/// Three terms, of which the last is the product of the others.
struct Product {
    std::size_t left;
    std::size_t right;
    std::size_t whole;
};

/// Every product up to a degree, with `right` from term `FirstRight` on.
template <std::size_t Axes, std::size_t Degree, std::size_t FirstRight>
inline constexpr auto kProducts = [] {
    constexpr auto kRights = [](std::size_t left) { return termsUpTo<Axes>(Degree - kExponents<Axes>[left].degree()); };
    constexpr std::size_t kCount = [=] {
        std::size_t count = 0;
        for (std::size_t left = 0; left < termsUpTo<Axes>(Degree); ++left) {
            count += kRights(left) - FirstRight;
        }
        return count;
    }();
    std::array<Product, kCount> products{};
    std::size_t count = 0;
    for (std::size_t left = 0; left < termsUpTo<Axes>(Degree); ++left) {
        for (std::size_t right = FirstRight; right < kRights(left); ++right) {
            products[count++] = {left, right, productOf<Axes>(left, right)};
        }
    }
    return products;
}();

constexpr double factorial(std::size_t n) {
    return n == 0 ? 1.0 : static_cast<double>(n) * factorial(n - 1);
}

/// One summand of a derivative of a radial potential: factor * monomial(separation / p), in units of p.
struct Summand {
    std::size_t derivative;
    std::size_t monomial;
    float factor;
};

/// The summands for the potential whose force is separation / p^Power, with p the softened distance. Each derivative
/// either acts on the radial part or pairs up with an earlier one along the same axis, as in Hermite's polynomials.
template <std::size_t Axes, int Power>
inline constexpr auto kSummands = [] {
    constexpr auto kPairsOf = [](Exponents of) { return (of.x / 2 + 1) * (of.y / 2 + 1) * (of.z / 2 + 1); };
    constexpr std::size_t kCount = [=] {
        std::size_t count = 0;
        for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
            count += kPairsOf(kExponents<Axes>[term]);
        }
        return count;
    }();
    const auto pairings = [](std::size_t n, std::size_t pairs) {
        return factorial(n) / (factorial(pairs) * factorial(n - 2 * pairs) * static_cast<double>(1U << pairs));
    };
    std::array<Summand, kCount> summands{};
    std::size_t count = 0;
    for (std::size_t term = 1; term < kDerivatives<Axes>; ++term) {
        const auto [x, y, z] = kExponents<Axes>[term];
        for (std::size_t choice = 0; choice < kPairsOf(kExponents<Axes>[term]); ++choice) {
            const std::size_t a = choice / (z / 2 + 1) / (y / 2 + 1);
            const std::size_t b = choice / (z / 2 + 1) % (y / 2 + 1);
            const std::size_t c = choice % (z / 2 + 1);
            double factor = pairings(x, a) * pairings(y, b) * pairings(z, c);
            for (std::size_t radial = 1; radial < x + y + z - a - b - c; ++radial) {
                factor *= -(Power + 2.0 * static_cast<double>(radial - 1));
            }
            summands[count++] = {term, termOf<Axes>({x - 2 * a, y - 2 * b, z - 2 * c}), static_cast<float>(factor)};
        }
    }
    return summands;
}();

/// The factor 1 / (i! j! k!) of the term x^i y^j z^k in a Taylor series.
template <std::size_t Axes>
inline constexpr auto kTaylorFactors = [] {
    std::array<float, kMoments<Axes>> factors{};
    for (std::size_t term = 0; term < factors.size(); ++term) {
        const auto [x, y, z] = kExponents<Axes>[term];
        factors[term] = static_cast<float>(1.0 / (factorial(x) * factorial(y) * factorial(z)));
    }
    return factors;
}();

/// In a plane, the derivatives that lead from the moments of one degree to the field's terms of another lie side by
/// side, from this place on. The moment with y^a and the term with y^b are joined by the one at a + b.
constexpr std::size_t transferPlace(std::size_t fieldDegree, std::size_t momentDegree) {
    const std::size_t degree = fieldDegree + momentDegree;
    return (degree - 1) * degree * (degree + 1) / 3 + momentDegree * (degree + 1);
}

struct TransferEntry {
    std::size_t place;
    std::size_t derivative;
    std::size_t fieldDegree;
    std::size_t momentDegree;
};

inline constexpr auto kTransferEntries = [] {
    std::array<TransferEntry, transferPlace(kDegree + 2, 0)> entries{};
    for (std::size_t derivative = 1; derivative < kDerivatives<2>; ++derivative) {
        const std::size_t degree = kExponents<2>[derivative].degree();
        for (std::size_t momentDegree = 0; momentDegree < degree; ++momentDegree) {
            const std::size_t place = transferPlace(degree - momentDegree, momentDegree) + kExponents<2>[derivative].y;
            entries[place] = {place, derivative, degree - momentDegree, momentDegree};
        }
    }
    return entries;
}();

/// For each moment that adds to the field's terms of a degree, the place of its first entry.
template <std::size_t Degree>
inline constexpr auto kTransferPlaces = [] {
    std::array<std::uint8_t, termsUpTo<2>(kDegree + 1 - Degree)> places{};
    for (std::size_t term = 0; term < places.size(); ++term) {
        places[term] =
            static_cast<std::uint8_t>(transferPlace(Degree, kExponents<2>[term].degree()) + kExponents<2>[term].y);
    }
    return places;
}();

} // namespace corpuscle::series

/// Before a loop over one of these tables. Unrolled, its indices are constants and its arrays live in registers. A loop
/// with more values than there are registers is better kept rolled.
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)
#define CORPUSCLE_UNROLL _Pragma("GCC unroll 256")
#define CORPUSCLE_KEEP_ROLLED _Pragma("GCC unroll 1")
#else
#define CORPUSCLE_UNROLL
#define CORPUSCLE_KEEP_ROLLED
#endif

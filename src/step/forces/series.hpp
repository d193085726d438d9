#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The bookkeeping of Taylor series in two variables. Terms go by degree: 1, x, y, x^2, xy, y^2 and so on.
//
// The force between a receiver and a source is expanded in both of their offsets from their cells' centres, and cut at
// a total degree. That cut treats both alike, so symmetric forces stay equal and opposite (Dehnen 2002).

namespace corpuscle::series {

/// The highest degree of the force. That of its potential is one more.
inline constexpr std::size_t kDegree = 5;

constexpr std::size_t termsUpTo(std::size_t degree) {
    return (degree + 1) * (degree + 2) / 2;
}

inline constexpr std::size_t kMoments = termsUpTo(kDegree);

/// The derivatives of a potential. The first, the potential itself, is never needed and stays 0.
inline constexpr std::size_t kDerivatives = termsUpTo(kDegree + 1);

struct Exponents {
    std::size_t x;
    std::size_t y;

    constexpr std::size_t degree() const { return x + y; }
    constexpr std::size_t term() const { return degree() * (degree() + 1) / 2 + y; }
};

inline constexpr auto kExponents = [] {
    std::array<Exponents, kDerivatives> exponents{};
    for (std::size_t x = 0; x <= kDegree + 1; ++x) {
        for (std::size_t y = 0; x + y <= kDegree + 1; ++y) {
            exponents[Exponents{x, y}.term()] = {x, y};
        }
    }
    return exponents;
}();

constexpr std::size_t productOf(std::size_t a, std::size_t b) {
    return Exponents{kExponents[a].x + kExponents[b].x, kExponents[a].y + kExponents[b].y}.term();
}

/// Three terms, of which the last is the product of the others.
struct Product {
    std::size_t left;
    std::size_t right;
    std::size_t whole;
};

/// Every product up to a degree, with `right` from term `FirstRight` on.
template <std::size_t Degree, std::size_t FirstRight>
inline constexpr auto kProducts = [] {
    constexpr std::size_t kAll = termsUpTo(Degree) * (Degree + 3) * (Degree + 4) / 12;
    std::array<Product, kAll - FirstRight * termsUpTo(Degree)> products{};
    std::size_t count = 0;
    for (std::size_t left = 0; left < termsUpTo(Degree); ++left) {
        for (std::size_t right = FirstRight; right < termsUpTo(Degree - kExponents[left].degree()); ++right) {
            products[count++] = {left, right, productOf(left, right)};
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
template <int Power>
inline constexpr auto kSummands = [] {
    constexpr std::size_t kCount = [] {
        std::size_t count = 0;
        for (std::size_t term = 1; term < kDerivatives; ++term) {
            count += (kExponents[term].x / 2 + 1) * (kExponents[term].y / 2 + 1);
        }
        return count;
    }();
    const auto pairings = [](std::size_t n, std::size_t pairs) {
        return factorial(n) / (factorial(pairs) * factorial(n - 2 * pairs) * static_cast<double>(1U << pairs));
    };
    std::array<Summand, kCount> summands{};
    std::size_t count = 0;
    for (std::size_t term = 1; term < kDerivatives; ++term) {
        const auto [x, y] = kExponents[term];
        for (std::size_t a = 0; 2 * a <= x; ++a) {
            for (std::size_t b = 0; 2 * b <= y; ++b) {
                double factor = pairings(x, a) * pairings(y, b);
                for (std::size_t radial = 1; radial < x + y - a - b; ++radial) {
                    factor *= -(Power + 2.0 * static_cast<double>(radial - 1));
                }
                summands[count++] = {term, Exponents{x - 2 * a, y - 2 * b}.term(), static_cast<float>(factor)};
            }
        }
    }
    return summands;
}();

/// The factor 1 / (i! j!) of the term x^i y^j in a Taylor series.
inline constexpr auto kTaylorFactors = [] {
    std::array<float, kMoments> factors{};
    for (std::size_t term = 0; term < kMoments; ++term) {
        factors[term] = static_cast<float>(1.0 / (factorial(kExponents[term].x) * factorial(kExponents[term].y)));
    }
    return factors;
}();

/// The derivatives that lead from the moments of one degree to the field's terms of another lie side by side, from
/// this place on. The moment with y^a and the term with y^b are joined by the one at a + b.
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
    for (std::size_t derivative = 1; derivative < kDerivatives; ++derivative) {
        const std::size_t degree = kExponents[derivative].degree();
        for (std::size_t momentDegree = 0; momentDegree < degree; ++momentDegree) {
            const std::size_t place = transferPlace(degree - momentDegree, momentDegree) + kExponents[derivative].y;
            entries[place] = {place, derivative, degree - momentDegree, momentDegree};
        }
    }
    return entries;
}();

/// For each moment that adds to the field's terms of a degree, the place of its first entry.
template <std::size_t Degree>
inline constexpr auto kTransferPlaces = [] {
    std::array<std::uint8_t, termsUpTo(kDegree + 1 - Degree)> places{};
    for (std::size_t term = 0; term < places.size(); ++term) {
        places[term] = static_cast<std::uint8_t>(transferPlace(Degree, kExponents[term].degree()) + kExponents[term].y);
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

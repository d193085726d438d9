#include "model/portable_math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

namespace corpuscle::portable {
namespace {

/// A constant as a sum, whose first part is so short that its product with a small whole number is exact.
struct Split {
    double head;
    double tail;

    double takenFrom(double value, double times) const { return (value - times * head) - times * tail; }
};

constexpr Split kLn2{0x1.62e42feep-1, 0x1.a39ef35793c76p-33}; // NOLINT(modernize-use-std-numbers)
constexpr Split kRightAngle{0x1.921fb544p+0, 0x1.0b4611a626331p-34};

constexpr auto kInverseFactorials = [] {
    std::array<double, 19> inverses{1.0};
    double factorial = 1.0;
    for (std::size_t n = 1; n < inverses.size(); ++n) {
        factorial *= static_cast<double>(n);
        inverses[n] = 1.0 / factorial;
    }
    return inverses;
}();

/// The sum of x^k / (first + k stride)!, which serves exp, sin and cos near 0.
double factorialSeries(double x, int first, int stride) {
    const int last = static_cast<int>(kInverseFactorials.size()) - 1;
    double sum = 0.0;
    for (int n = last - (last - first) % stride; n >= first; n -= stride) {
        sum = sum * x + kInverseFactorials[n];
    }
    return sum;
}

/// The sum of x^k / (2k + 1), which serves log and atan for |x| up to 0.04.
double oddSeries(double x) {
    double sum = 0.0;
    for (int n = 23; n >= 1; n -= 2) {
        sum = sum * x + 1.0 / n;
    }
    return sum;
}

double sineAfterRightAngles(double angle, int rightAngles) {
    const double quarters = std::round(angle * (2.0 * std::numbers::inv_pi));
    const double rest = kRightAngle.takenFrom(angle, quarters);
    const double turn = quarters + rightAngles - 4.0 * std::floor((quarters + rightAngles) / 4.0);
    const double value =
        turn == 0.0 || turn == 2.0 ? rest * factorialSeries(-rest * rest, 1, 2) : factorialSeries(-rest * rest, 0, 2);
    return turn < 2.0 ? value : -value;
}

} // namespace

double exp(double x) {
    if (std::isnan(x)) {
        return x;
    }
    x = std::clamp(x, -750.0, 750.0); // Past these, the result is 0 or infinite.
    const double doublings = std::round(x * std::numbers::log2e);
    return std::ldexp(factorialSeries(kLn2.takenFrom(x, doublings), 0, 1), static_cast<int>(doublings));
}

double expm1(double x) {
    return std::abs(x) < 0.7 ? x * factorialSeries(x, 1, 1) : exp(x) - 1.0;
}

double log(double x) {
    if (!(x > 0.0) || std::isinf(x)) {
        return x == 0.0 ? -std::numeric_limits<double>::infinity() : std::sqrt(x);
    }
    int doublings = 0;
    double rest = std::frexp(x, &doublings);
    if (rest < std::numbers::sqrt2 / 2.0) {
        rest *= 2.0;
        --doublings;
    }
    const double ratio = (rest - 1.0) / (rest + 1.0);
    return doublings * kLn2.head + (doublings * kLn2.tail + 2.0 * ratio * oddSeries(ratio * ratio));
}

double pow(double base, double exponent) {
    return exponent == 0.0 ? 1.0 : exp(exponent * log(base));
}

double sin(double angle) {
    return sineAfterRightAngles(angle, 0);
}

double cos(double angle) {
    return sineAfterRightAngles(angle, 1);
}

double atan2(double y, double x) {
    const double larger = std::max(std::abs(x), std::abs(y));
    double slope = larger > 0.0 ? std::min(std::abs(x), std::abs(y)) / larger : 0.0;
    for (int halving = 0; halving < 2; ++halving) {
        slope /= 1.0 + std::sqrt(1.0 + slope * slope);
    }
    const double fromAxis = 4.0 * slope * oddSeries(-slope * slope);
    const double acute = std::abs(y) > std::abs(x) ? std::numbers::pi / 2.0 - fromAxis : fromAxis;
    return std::copysign(x < 0.0 ? std::numbers::pi - acute : acute, y);
}

} // namespace corpuscle::portable

#include "model/rounding.hpp"

#include "model/parameters.hpp"

#include <cmath>

namespace corpuscle {

double toFourDigits(double value) {
    if (value == 0.0 || !std::isfinite(value)) {
        return value;
    }
    const double places = 3.0 - std::floor(std::log10(std::abs(value)));
    const double power = std::pow(10.0, std::min(std::abs(places), 300.0));
    return places >= 0.0 ? std::round(value * power) / power : std::round(value / power) * power;
}

float representableMass(double mass) {
    return mass == 0.0 ? 0.0F : static_cast<float>(kPositive.clamp(mass));
}

double toGrain(double value, double grain) {
    double above = 1.0; // Two powers, since a tenth is not exact.
    double below = 1.0;
    while (10.0 * above <= grain) {
        above *= 10.0;
    }
    while (grain * below < 1.0) {
        below *= 10.0;
    }
    return std::round(value * below / above) * above / below + 0.0;
}

} // namespace corpuscle

#pragma once

#include "model/parameters.hpp"

#include <cmath>

// Between a parameter's value and the place of its slider, from 0 to 1.

namespace corpuscle {

/// A logarithmic slider that starts at 0 gives 0 in this first stretch, and then spans this ratio.
inline constexpr double kZeroStretch = 0.03;
inline constexpr double kSliderRatio = 1e5;

/// The parameter with a slider that reaches the value, so that the least touch does not throw it far.
inline ParameterInfo stretchedTo(const ParameterInfo& usual, double value) {
    ParameterInfo parameter = usual;
    Range& range = parameter.slider;
    range.max = parameter.limits.clamp(std::max(range.max, value));
    if (!parameter.logarithmic || value > 0.0) {
        range.min = parameter.limits.clamp(std::min(range.min, value));
    } else if (value < 0.0) { // No logarithm reaches it.
        range = {value, -value};
        parameter.logarithmic = false;
    }
    return parameter;
}

inline double placeOnSlider(const ParameterInfo& parameter, double value) {
    const Range range = parameter.slider;
    value = range.clamp(value);
    if (!parameter.logarithmic) {
        return (value - range.min) / (range.max - range.min);
    }
    if (range.min > 0.0) {
        return std::log(value / range.min) / std::log(range.max / range.min);
    }
    const double place = value > 0.0 ? 1.0 + std::log(value / range.max) / std::log(kSliderRatio) : -1.0;
    return place < 0.0 ? 0.0 : std::lerp(kZeroStretch, 1.0, place);
}

/// Rounded to the digits that a mouse can choose, so that 0 and 1 are easy to hit.
inline double valueOnSlider(const ParameterInfo& parameter, double place) {
    const Range range = parameter.slider;
    place = kUnitInterval.clamp(place);
    if (parameter.logarithmic && range.min == 0.0 && place < kZeroStretch) {
        return 0.0;
    }
    double value = std::lerp(range.min, range.max, place);
    if (parameter.logarithmic) {
        value = range.min > 0.0 ? range.min * std::pow(range.max / range.min, place)
                                : range.max * std::pow(kSliderRatio, (place - 1.0) / (1.0 - kZeroStretch));
    }
    const double exponent =
        std::floor(std::log10(parameter.logarithmic ? value / 5.0 : (range.max - range.min) / 10.0));
    const double power = std::pow(10.0, std::abs(exponent - 1.0));
    return range.clamp(exponent < 1.0 ? std::round(value * power) / power : std::round(value / power) * power);
}

/// The value that so many presses of an arrow key lead to. Short of an end, it always differs.
inline double nudged(const ParameterInfo& parameter, double value, int presses, bool isWhole = false) {
    constexpr double kStride = 0.02;
    double next = value;
    for (double place = placeOnSlider(parameter, value);
         next == value && presses != 0 && kUnitInterval.contains(place);) {
        place += kStride * presses;
        next = isWhole ? std::round(valueOnSlider(parameter, place)) : valueOnSlider(parameter, place);
    }
    return next;
}

} // namespace corpuscle

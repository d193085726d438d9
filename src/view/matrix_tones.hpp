#pragma once

#include "view/slider_scale.hpp"

// How a cell of the matrix is painted. A tone runs from -1 for the hardest push to 1 for the hardest pull.

namespace corpuscle {

/// On a dark ground. Blue and orange stay apart in every common kind of colour blindness.
inline constexpr std::uint32_t kPullColor = 0x4aa3ff;
inline constexpr std::uint32_t kPushColor = 0xff9a3d;

/// For a grid that shows one matrix.
inline double toneOf(const MatrixParameter& parameter, double value) {
    return parameter.slider.min < 0.0
               ? std::copysign(std::pow(std::min(std::abs(value) / parameter.slider.max, 1.0), 0.7), value)
               : placeOnSlider(parameter, value);
}

/// For a grid that shows all of a law's matrices at once, row by row. Empty without a pair law.
inline std::vector<double> tonesOf(const Rules& rules) {
    if (rules.law == Law::None) {
        return {};
    }
    std::vector<double> tones(rules.attraction.begin(), rules.attraction.end());
    const bool hasStrengths = matrixParameterOf(&Rules::strength).isUsedBy(rules.law);
    if (hasStrengths) {
        // With no attraction, the lattice law's core still pushes at every distance.
        std::ranges::transform(tones, rules.strength, tones.begin(), [](double attraction, double strength) {
            return strength * (attraction > 0.0 ? attraction : attraction - 0.5);
        });
    }
    const double largest = std::abs(std::ranges::max(tones, {}, [](double tone) { return std::abs(tone); }));
    for (double& tone : tones) {
        // Strengths span several powers of ten, and a root keeps the weak ones visible.
        tone = largest > 0.0 ? std::copysign(std::pow(std::abs(tone) / largest, hasStrengths ? 0.35 : 1.0), tone) : 0.0;
    }
    return tones;
}

} // namespace corpuscle

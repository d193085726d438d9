#include "view/matrix_tones.hpp"

#include "view/slider_scale.hpp"

namespace corpuscle {

double toneOf(const MatrixParameter& parameter, double value) {
    return parameter.slider.min < 0.0
               ? std::copysign(std::pow(std::min(std::abs(value) / parameter.slider.max, 1.0), 0.7), value)
               : placeOnSlider(parameter, value);
}

std::vector<double> tonesOf(const Rules& rules) {
    if (rules.law == Law::None) {
        return {};
    }
    std::vector<double> tones(rules.attraction.begin(), rules.attraction.end());
    const bool hasStrengths = matrixParameterOf(&Rules::strength).isUsedBy(rules.law);
    if (hasStrengths) {
        std::ranges::transform(tones, rules.strength, tones.begin(), std::multiplies{});
    }
    const double largest = std::abs(std::ranges::max(tones, {}, [](double tone) { return std::abs(tone); }));
    for (double& tone : tones) {
        // Strengths span several powers of ten, and a root keeps the weak ones visible.
        tone = largest > 0.0 ? std::copysign(std::pow(std::abs(tone) / largest, hasStrengths ? 0.35 : 1.0), tone) : 0.0;
    }
    return tones;
}

} // namespace corpuscle

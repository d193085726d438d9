#pragma once

#include <algorithm>
#include <cfloat>

namespace corpuscle {

/// Rounds to four significant digits. That hides the last bits of pow and exp, which differ between systems, and keeps
/// scene files readable.
double toFourDigits(double value);

/// Rounds to the largest power of ten that is no more than `grain`, which is above 0.
double toGrain(double value, double grain);

/// The nearest finite number that single precision holds.
inline float representable(double value) {
    return static_cast<float>(std::clamp<double>(value, -FLT_MAX, FLT_MAX));
}

/// The same for a mass.
float representableMass(double mass);

} // namespace corpuscle

#pragma once

namespace corpuscle {

/// Rounds to four significant digits. That hides the last bits of pow and exp, which differ between systems, and keeps
/// scene files readable.
double toFourDigits(double value);

/// The nearest finite number, and the nearest mass, that single precision holds.
float representable(double value);
float representableMass(double mass);

} // namespace corpuscle

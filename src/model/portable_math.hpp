#pragma once

// The functions that decide a world's future. A system's own differ in their last bits, and a library's may change with
// its version. These use only operations that IEEE 754 defines exactly, and are good to a few units in the last place.
// Their bits are part of every portable world: never change them.

namespace corpuscle::portable {

double exp(double x);
double expm1(double x);
double log(double x);

/// For a base of 0 or more.
double pow(double base, double exponent);

/// For angles up to a million radians.
double sin(double angle);
double cos(double angle);

double atan2(double y, double x);

} // namespace corpuscle::portable

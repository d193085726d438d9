#pragma once

#include <corpuscle/scene.hpp>

#include <string>

// A world's numbers in the units that people would use, such as "365.3 days". Without units, they are bare numbers.

namespace corpuscle {

// In SI: CODATA 2018, and the IAU's unit of distance, nominal Sun and Julian year.
inline constexpr double kNewtonsConstant = 6.6743e-11;
inline constexpr double kAstronomicalUnit = 149'597'870'700.0;
inline constexpr double kParsec = 3.085677581491367e16;
inline constexpr double kSolarMass = 1.3271244e20 / kNewtonsConstant;
inline constexpr double kDay = 86'400.0;
inline constexpr double kYear = 365.25 * kDay;

std::string timeInWords(const View& view, double time);
std::string lengthInWords(const View& view, double length);
std::string speedInWords(const View& view, double speed);
std::string massInWords(const View& view, double mass);
std::string forceInWords(const View& view, double force);

/// The longest length up to `most` that reads as 1, 2 or 5 times a power of ten.
double roundLength(const View& view, double most);

} // namespace corpuscle

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace corpuscle {

// In SI: CODATA 2018, and the IAU's unit of distance, nominal Sun and Julian year.
inline constexpr double kNewtonsConstant = 6.6743e-11;
inline constexpr double kAstronomicalUnit = 149'597'870'700.0;
inline constexpr double kParsec = 3.085677581491367e16;
inline constexpr double kSolarMass = 1.3271244e20 / kNewtonsConstant;
inline constexpr double kDay = 86'400.0;
inline constexpr double kYear = 365.25 * kDay;

enum class Quantity : std::uint8_t { Length, Speed, Mass, Gm };

/// A unit that a table names, in SI.
struct TableUnit {
    double size = 1.0;    ///< In metres or kilograms, with its factor. For a speed, the length alone. For GM, the mass.
    double seconds = 1.0; ///< For a speed.
    bool hasFactor = false; ///< As in "10^24 kg".

    double inSi() const { return size / seconds; }
};

/// Reads such as "km", "Gg", "AU/day", "km s^-1" and "10^24 kg". Empty if the text is no known unit of that quantity.
std::optional<TableUnit> parseUnit(std::string_view text, Quantity quantity);

/// Only the letters and digits of a text, in lower case.
std::string squeezed(std::string_view text);

} // namespace corpuscle

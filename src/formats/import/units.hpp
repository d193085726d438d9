#pragma once

#include "text/quantities.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace corpuscle {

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

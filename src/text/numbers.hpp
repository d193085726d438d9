#pragma once

#include <corpuscle/rules.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Values as text. No function here depends on the locale, and each parser wants the whole text to be the value.

namespace corpuscle {

/// A finite number with a decimal point, such as "-1.5e3" or "+.5", rounded once. `Real` is float or double.
template <class Real>
std::optional<Real> parseReal(std::string_view text);

/// Decimal digits alone.
std::optional<std::uint64_t> parseWhole(std::string_view text);

/// "#rrggbb" or "#rgb", in either case, with or without the "#".
std::optional<Color> parseColor(std::string_view text);

std::string formatColor(Color color);

/// "12,345".
std::string withCommas(std::uint64_t count);

/// Three significant digits, or all of those before the point.
std::string briefly(double value);

} // namespace corpuscle

#include "text/numbers.hpp"

#include "model/palette.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <sstream>

namespace corpuscle {
namespace {

template <class Value, class... Base>
std::optional<Value> fromChars(std::string_view text, Base... base) {
    Value value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Slow, but every standard library has it, and it takes a number that is too small to hold as 0.
template <class Real>
std::optional<Real> fromStream(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    Real value{};
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

} // namespace

template <class Real>
std::optional<Real> parseReal(std::string_view text) {
#ifdef __cpp_lib_to_chars
    if (const auto value = fromChars<Real>(text)) {
        return std::isfinite(*value) ? value : std::nullopt;
    }
#endif
    return fromStream<Real>(text);
}

template std::optional<float> parseReal(std::string_view text);
template std::optional<double> parseReal(std::string_view text);

std::optional<std::uint64_t> parseWhole(std::string_view text) {
    return fromChars<std::uint64_t>(text);
}

std::optional<Color> parseColor(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    const std::string digits =
        text.size() == 3 ? std::string{text[0], text[0], text[1], text[1], text[2], text[2]} : std::string(text);
    const auto rgb = fromChars<std::uint32_t>(digits, 16);
    return rgb && digits.size() == 6 ? std::optional(colorFromHex(*rgb)) : std::nullopt;
}

std::string formatColor(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

std::string withCommas(std::uint64_t count) {
    return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", withCommas(count / 1000), count % 1000);
}

std::string briefly(double value) {
    const double size = std::abs(value);
    if (size >= 999.5 && size < 1e8) {
        return (value < 0.0 ? "-" : "") + withCommas(static_cast<std::uint64_t>(std::llround(size)));
    }
    return fmt::format("{:.3g}", value + 0.0); // Adding 0 turns -0 into 0.
}

} // namespace corpuscle

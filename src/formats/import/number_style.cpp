#include "formats/import/number_style.hpp"

#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

/// With ASCII in place of each typographic minus, and a space for each way to part thousands but "." and ",".
std::string withPlainSigns(std::string_view cell) {
    constexpr auto kSigns = std::to_array<std::pair<std::string_view, char>>({{"\u2212", '-'},
                                                                              {"\u2013", '-'},
                                                                              {"\u2011", '-'},
                                                                              {"\u00a0", ' '},
                                                                              {"\u202f", ' '},
                                                                              {"\u2009", ' '},
                                                                              {"\u2019", ' '},
                                                                              {"'", ' '}});
    std::string plain;
    for (cell = trimmed(cell); !cell.empty();) {
        std::pair<std::string_view, char> found{cell.substr(0, 1), cell.front()};
        if (cell.front() < '+' || cell.front() > 'e') {
            for (const auto& sign : kSigns) {
                found = cell.starts_with(sign.first) ? sign : found;
            }
        }
        plain += found.second;
        cell.remove_prefix(found.first.size());
    }
    return plain;
}

/// With "e" in place of Fortran's "D", and of the "x 10^" that people type.
std::string withPlainExponent(std::string text) {
    if (const std::size_t power = text.find("10^"); power != std::string::npos && power > 0) {
        const std::size_t end = text.find_last_not_of(" x*\u00d7\u00b7", power - 1) + 1;
        return end > 0 && end < power ? text.substr(0, end) + "e" + text.substr(power + 3) : text;
    }
    if (const std::size_t mark = text.find_first_of("Dd");
        mark != std::string::npos && text.find_first_of("+-", mark) == mark + 1) {
        text[mark] = 'e';
    }
    return text;
}

/// The cell as parseReal takes it, if `mark` is its decimal mark. Empty if its digits are not grouped in threes.
std::string withDecimalPoint(std::string_view cell, char mark) {
    std::string text = withPlainExponent(withPlainSigns(cell));
    const std::size_t first = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const auto endsWholePart = [mark](char letter) { return letter == mark || letter == 'e' || letter == 'E'; };
    const auto end = static_cast<std::size_t>(std::ranges::find_if(text, endsWholePart) - text.begin());
    if (end < text.size() && text[end] == mark) {
        text[end] = '.';
    }
    const auto isSeparator = [](char letter) { return letter == ',' || letter == '.' || letter == ' '; };
    const auto lead = static_cast<std::size_t>(
        std::find_if(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(end), isSeparator) - text.begin());
    if (lead == end) {
        return text;
    }
    const bool hasBareExponent = end < text.size() && text[end] != '.';
    if (lead == first || lead > first + 3 || text[first] == '0' || (end - lead) % 4 != 0 || hasBareExponent) {
        return {};
    }
    std::string plain = text.substr(0, lead);
    for (std::size_t group = lead; group < end; group += 4) {
        const std::string digits = text.substr(group + 1, 3);
        if (text[group] != text[lead] || !parseWhole(digits)) {
            return {};
        }
        plain += digits;
    }
    return plain + text.substr(end);
}

std::optional<double> readWithMark(std::string_view cell, char mark) {
    return parseReal<double>(withDecimalPoint(cell, mark));
}

std::string_view markName(char mark) {
    return mark == ',' ? "comma" : "point";
}

} // namespace

void NumberStyle::observe(std::string_view cell, const CellPlace& place) {
    if (isSettled() || cell.find_first_of(".,") == std::string_view::npos) {
        return;
    }
    const bool withPoint = readWithMark(cell, '.').has_value();
    if (withPoint != readWithMark(cell, ',').has_value()) {
        mark_ = withPoint ? '.' : ',';
        markLine_ = place.line;
    }
}

std::string NumberStyle::plainForm(std::string_view cell, const CellPlace& place, std::string_view what) {
    // With no evidence, a point is decimal. So is a comma between semicolons, which is why a table would use those.
    const bool hasComma = cell.find(',') != std::string_view::npos;
    const char guess = hasComma && delimiter_ == ';' ? ',' : '.';
    const char mark = isSettled() ? mark_ : guess;
    const char other = mark == '.' ? ',' : '.';
    std::string plain = withDecimalPoint(cell, mark);
    if (cell.find(other) == std::string_view::npos || !readWithMark(cell, other)) {
        return plain;
    }
    if (!parseReal<double>(plain)) {
        place.refuse(fmt::format("{} is {} with a decimal {}, but line {} has a decimal {}: use one of them throughout",
                                 what, inQuotes(cell), markName(other), markLine_, markName(mark)));
    }
    if (!isSettled()) {
        place.refuse(fmt::format("{} is {}, which could be {} or {}: write it in one of those ways", what,
                                 inQuotes(cell), plain, withDecimalPoint(cell, other)));
    }
    if (note_.empty()) {
        note_ = fmt::format("{} on line {} is read as {}, because line {} has a decimal {}", inQuotes(cell), place.line,
                            plain, markLine_, markName(mark));
    }
    return plain;
}

template <class Real>
Real NumberStyle::readReal(std::string_view cell, const CellPlace& place, std::string_view what) {
    if (const auto value = mark_ == ',' ? std::nullopt : parseReal<Real>(cell)) {
        return *value;
    }
    const std::string plain = plainForm(cell, place, what);
    if (const auto value = parseReal<Real>(plain)) {
        return *value;
    }
    place.refuse(fmt::format("{} is {}, but must be {}", what, cell.empty() ? "empty" : inQuotes(cell),
                             parseReal<double>(plain) ? "small enough for single precision" : "a finite number"));
}

template float NumberStyle::readReal(std::string_view, const CellPlace&, std::string_view);
template double NumberStyle::readReal(std::string_view, const CellPlace&, std::string_view);

std::uint64_t NumberStyle::readWhole(std::string_view cell, const CellPlace& place, std::string_view what) {
    if (const auto value = parseWhole(cell)) {
        return *value;
    }
    const double value = parseReal<double>(plainForm(cell, place, what)).value_or(-1.0);
    if (value < 0.0 || value > 0x1p53 || value != std::floor(value)) {
        place.refuse(fmt::format("{} is {}, but must be a whole number of 0 or more", what,
                                 cell.empty() ? "empty" : inQuotes(cell)));
    }
    return static_cast<std::uint64_t>(value);
}

void NumberStyle::addNotes(std::vector<std::string>& notes) const {
    if (!note_.empty()) {
        notes.push_back(note_);
    }
}

bool looksLikeNumber(std::string_view cell) {
    return readWithMark(cell, '.') || readWithMark(cell, ',');
}

} // namespace corpuscle

#include "formats/import/units.hpp"

#include "text/numbers.hpp"
#include "text/text.hpp"

#include <array>
#include <regex>
#include <span>

namespace corpuscle {
namespace {

struct NamedUnit {
    std::string_view spellings; ///< Squeezed, in the singular, and each between spaces.
    double size;
};

/// The units that take SI's prefixes.
constexpr auto kPrefixedLengths = std::to_array<NamedUnit>({{" m meter metre ", 1.0}, {" pc parsec ", kParsec}});
constexpr auto kPrefixedTimes = std::to_array<NamedUnit>({{" yr year ", kYear}});
constexpr auto kPrefixedMasses = std::to_array<NamedUnit>({{" g gram ", 1e-3}, {" t tonne ", 1e3}});

struct Prefix {
    std::string_view symbol;
    std::string_view word;
    double factor;
};

constexpr auto kPrefixes = std::to_array<Prefix>({
    {"Q", "quetta", 1e30},     {"R", "ronna", 1e27},      {"Y", "yotta", 1e24}, {"Z", "zetta", 1e21},
    {"E", "exa", 1e18},        {"P", "peta", 1e15},       {"T", "tera", 1e12},  {"G", "giga", 1e9},
    {"M", "mega", 1e6},        {"k", "kilo", 1e3},        {"h", "hecto", 1e2},  {"da", "deca", 1e1},
    {"d", "deci", 1e-1},       {"c", "centi", 1e-2},      {"m", "milli", 1e-3}, {"u", "micro", 1e-6},
    {"\u00b5", "micro", 1e-6}, {"\u03bc", "micro", 1e-6}, {"n", "nano", 1e-9},  {"p", "pico", 1e-12},
});

constexpr auto kLengths = std::to_array<NamedUnit>({{" m meter metre ", 1.0},
                                                    {" km ", 1e3},
                                                    {" cm ", 0.01},
                                                    {" mi mile ", 1609.344},
                                                    {" ft foot feet ", 0.3048},
                                                    {" rearth earthradii earthradius ", 6.3781e6},
                                                    {" rsun solarradii solarradius ", 6.957e8},
                                                    {" millionkm mkm ", 1e9},
                                                    {" au astronomicalunit ", kAstronomicalUnit},
                                                    {" ly lyr lightyear ", 299'792'458.0 * kYear},
                                                    {" pc parsec ", kParsec},
                                                    {" kpc ", 1e3 * kParsec},
                                                    {" mpc ", 1e6 * kParsec}});
constexpr auto kTimes = std::to_array<NamedUnit>({{" s sec second ", 1.0},
                                                  {" min minute ", 60.0},
                                                  {" h hr hour ", 3600.0},
                                                  {" d day ", kDay},
                                                  {" y yr year a ", kYear},
                                                  {" myr ", 1e6 * kYear},
                                                  {" gyr ", 1e9 * kYear}});
constexpr auto kMasses = std::to_array<NamedUnit>(
    {{" kg ", 1.0},
     {" lb pound ", 0.45359237},
     {" g gram ", 1e-3},
     {" t tonne ", 1e3},
     {" msun msol solmass solar solarmass solarmasse sun sunmass m\u2609 m\u2299 ", kSolarMass},
     {" mearth me earth earthmass earthmasse m\u2295 ", 3.986004e14 / kNewtonsConstant},
     {" mjup mj mjupiter jupitermass jupitermasse ", 1.2668653e17 / kNewtonsConstant}});

/// In any letter case, and also in the plural.
std::optional<double> sizeOf(std::string_view text, std::span<const NamedUnit> units) {
    const std::string name = lowercase(text);
    const std::string singular = name.size() > 2 && name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
    for (const NamedUnit& unit : units) {
        for (const std::string& form : {name, singular}) {
            if (unit.spellings.find(" " + form + " ") != std::string_view::npos) {
                return unit.size;
            }
        }
    }
    return std::nullopt;
}

/// The case of a prefix's symbol counts, since it tells Mg from mg.
std::optional<double> sizeOf(std::string_view name, std::span<const NamedUnit> units,
                             std::span<const NamedUnit> prefixed) {
    if (const auto size = sizeOf(name, units)) {
        return size;
    }
    for (const Prefix& prefix : kPrefixes) {
        const bool isWord = lowercase(name).starts_with(prefix.word);
        const bool isSymbol = name.starts_with(prefix.symbol) && name.back() >= 'a';
        if (const auto size = isWord || isSymbol
                                  ? sizeOf(name.substr((isWord ? prefix.word : prefix.symbol).size()), prefixed)
                                  : std::nullopt) {
            return prefix.factor * *size;
        }
    }
    return std::nullopt;
}

std::optional<double> metresIn(std::string_view name) {
    return sizeOf(name, kLengths, kPrefixedLengths);
}

/// Only its letters and digits.
std::string withoutSigns(std::string text) {
    std::erase_if(text, [](unsigned char letter) {
        return letter < 0x80 && (letter < 'a' || letter > 'z') && (letter < 'A' || letter > 'Z') &&
               (letter < '0' || letter > '9');
    });
    return text;
}

/// With a caret before each run of raised signs, and ASCII in their place.
std::string withPlainPowers(std::string_view text) {
    constexpr std::u32string_view kRaised = U"\u2070\u00b9\u00b2\u00b3\u2074\u2075\u2076\u2077\u2078\u2079\u207b";
    std::string plain;
    bool wasRaised = false;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) {
            ++length;
        }
        const char32_t letter = codePointsOf(text.substr(0, length)).front();
        const std::size_t raised = kRaised.find(letter);
        if (raised != std::u32string_view::npos) {
            plain += std::string(wasRaised ? "" : "^") + "0123456789-"[raised];
        } else {
            plain += letter == U'\u00d7' || letter == U'\u00b7' ? "*" : text.substr(0, length);
        }
        wasRaised = raised != std::u32string_view::npos;
        text.remove_prefix(length);
    }
    return plain;
}

std::optional<TableUnit> parseSpeed(const std::string& text) {
    std::string name = lowercase(text) == "mph" ? "miph" : withoutSigns(text);
    name.resize(name.size() - (name.ends_with('1') ? 1 : 0)); // Of "s^-1".
    const std::size_t slash = text.find('/');
    for (std::size_t cut = 1; cut < name.size(); ++cut) {
        const auto length = metresIn(name.substr(0, cut));
        if (!length || (slash != std::string::npos && withoutSigns(text.substr(0, slash)).size() != cut)) {
            continue;
        }
        for (const std::string_view link : {"", "per", "p"}) {
            const bool isLinked = lowercase(name.substr(cut)).starts_with(link);
            if (const auto time =
                    isLinked ? sizeOf(name.substr(cut + link.size()), kTimes, kPrefixedTimes) : std::nullopt) {
                return TableUnit{*length, *time};
            }
        }
    }
    return std::nullopt;
}

/// Such as "km^3/s^2" and "AU3 d-2".
std::optional<TableUnit> parseGm(const std::string& text) {
    const std::string name = withoutSigns(text);
    const std::size_t cube = name.find('3');
    if (cube == std::string::npos || !name.ends_with('2')) {
        return std::nullopt;
    }
    const auto length = metresIn(name.substr(0, cube));
    const auto time = sizeOf(name.substr(cube + 1, name.size() - cube - 2), kTimes, kPrefixedTimes);
    return length && time ? std::optional(TableUnit{*length * *length * *length / (*time * *time * kNewtonsConstant)})
                          : std::nullopt;
}

} // namespace

std::string squeezed(std::string_view text) {
    return withoutSigns(lowercase(text));
}

std::optional<TableUnit> parseUnit(std::string_view text, Quantity quantity) {
    constexpr std::size_t kLongestUnit = 60;
    if (text.size() > kLongestUnit) {
        return std::nullopt;
    }
    // The power may have lost its place above the line, as when "10^24 kg" is pasted from a page as "1024kg".
    static const std::regex factorPattern(
        R"((?:\bx|\*|\b)\s*(?:(?:10\s*(?:\^|\*\*)|1e|10(?=[1-9]))[{(]?([-+]?\d{1,2})[})]?|(10+))(?!\d))",
        std::regex::icase);
    const std::string plain = withPlainPowers(lowercase(text).starts_with("in ") ? text.substr(3) : text);
    std::smatch match;
    const bool hasFactor = std::regex_search(plain, match, factorPattern);
    const double factor = parseReal<double>(match[1].matched ? "1e" + match.str(1) : match.str(2)).value_or(1.0);
    const std::string name = hasFactor ? match.prefix().str() + match.suffix().str() : plain;
    std::optional<TableUnit> unit;
    if (quantity == Quantity::Speed) {
        unit = parseSpeed(name);
    } else if (quantity == Quantity::Gm) {
        unit = parseGm(name);
    } else if (const auto size = quantity == Quantity::Mass ? sizeOf(withoutSigns(name), kMasses, kPrefixedMasses)
                                                            : metresIn(withoutSigns(name))) {
        unit = TableUnit{*size};
    }
    return unit ? std::optional(TableUnit{unit->size * factor, unit->seconds, factor != 1.0}) : std::nullopt;
}

} // namespace corpuscle

#include "text/quantities.hpp"

#include "text/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace corpuscle {
namespace {

/// Both numbers are in SI.
struct NamedUnit {
    std::string_view name;
    double size;
    double usedFrom;
};

// Each list has the largest first.
constexpr auto kTimes = std::to_array<NamedUnit>({{"million years", 1e6 * kYear, 1e6 * kYear},
                                                  {"years", kYear, 1000 * kDay},
                                                  {"days", kDay, 1.5 * kDay},
                                                  {"hours", 3600, 7200},
                                                  {"minutes", 60, 120},
                                                  {"seconds", 1, 0}});
constexpr auto kLengths = std::to_array<NamedUnit>(
    {{"parsecs", kParsec, 0.1 * kParsec}, {"AU", kAstronomicalUnit, 1e9}, {"km", 1e3, 1e3}, {"m", 1, 0}});
constexpr auto kSpeeds = std::to_array<NamedUnit>({{"km/s", 1e3, 1e3}, {"m/s", 1, 0}});
constexpr auto kMasses = std::to_array<NamedUnit>({{"Suns", kSolarMass, 0.05 * kSolarMass}, {"kg", 1, 0}});
constexpr auto kForces = std::to_array<NamedUnit>({{"N", 1, 0}});

const NamedUnit& unitFor(std::span<const NamedUnit> units, double inSi) {
    return *std::find_if(units.begin(), units.end() - 1,
                         [&](const NamedUnit& unit) { return std::abs(inSi) >= unit.usedFrom; });
}

std::string withFourDigits(double value) {
    return value >= 999.95 && value < 1e7 ? withCommas(static_cast<std::uint64_t>(std::llround(value)))
                                          : fmt::format("{:.4g}", value);
}

/// `one` is the world's unit in SI.
std::string inWords(std::span<const NamedUnit> units, double one, double value) {
    if (!std::isnormal(one)) {
        return withFourDigits(value);
    }
    const NamedUnit& unit = unitFor(units, value * one);
    const std::string number = withFourDigits(value * one / unit.size);
    const bool dropsPlural =
        number == "1" && unit.name.ends_with('s') && unit.name.find_first_of(" /") == std::string_view::npos;
    return fmt::format("{} {}", number, unit.name.substr(0, unit.name.size() - (dropsPlural ? 1 : 0)));
}

} // namespace

std::string timeInWords(const View& view, double time) {
    return inWords(kTimes, view.seconds, time);
}

std::string lengthInWords(const View& view, double length) {
    return inWords(kLengths, view.metres, length);
}

std::string speedInWords(const View& view, double speed) {
    return inWords(kSpeeds, view.metres / view.seconds, speed);
}

std::string massInWords(const View& view, double mass) {
    return inWords(kMasses, view.kilograms, mass);
}

std::string forceInWords(const View& view, double force) {
    return inWords(kForces, view.kilograms * view.metres / view.seconds / view.seconds, force);
}

double roundLength(const View& view, double most) {
    const double unit = view.metres > 0.0 ? unitFor(kLengths, most * view.metres / 2.5).size / view.metres : 1.0;
    const double power = unit * std::pow(10.0, std::floor(std::log10(most / unit)));
    const double factor = most >= 5.0 * power ? 5.0 : 2.0;
    return most >= factor * power ? factor * power : power;
}

} // namespace corpuscle

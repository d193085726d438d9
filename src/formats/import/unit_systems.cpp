#include "formats/import/unit_systems.hpp"

#include "analysis/orbits.hpp"
#include "text/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace corpuscle {
namespace {

struct UnitSystem {
    std::string_view name;
    double metres;
    double seconds;
    double kilograms;

    double g() const { return kNewtonsConstant * kilograms * seconds * seconds / (metres * metres * metres); }
};

constexpr auto kUsualSystems = std::to_array<UnitSystem>({
    {"SI", 1.0, 1.0, 1.0},
    {"km, seconds and kg", 1e3, 1.0, 1.0},
    {"AU, years and solar masses", kAstronomicalUnit, kYear, kSolarMass},
    {"AU, days and solar masses", kAstronomicalUnit, kDay, kSolarMass},
});

/// These are tried only when no usual one fits. Where speeds have a length of their own, it is in the unit of time.
constexpr auto kRarerSystems = std::to_array<UnitSystem>({
    {"cm, seconds and grams", 0.01, 1.0, 1e-3},
    {"AU, years and kg", kAstronomicalUnit, kYear, 1.0},
    {"AU, days and kg", kAstronomicalUnit, kDay, 1.0},
    {"km, m/s and kg", 1e3, 1e3, 1.0},
    {"AU, km/s and kg", kAstronomicalUnit, kAstronomicalUnit / 1e3, 1.0},
    {"AU, km/s and solar masses", kAstronomicalUnit, kAstronomicalUnit / 1e3, kSolarMass},
    {"parsecs, km/s and solar masses", kParsec, kParsec / 1e3, kSolarMass},
});

/// Bound bodies are seldom further than this factor from balance, and a rarer system must be nearer than that.
constexpr double kPoorFit = 20.0;
constexpr double kGoodFit = 2.0;

/// A column without a unit has that of its twin along the other axis.
std::optional<TableUnit> unitOf(const ParticleTable& table, Column column) {
    constexpr std::array<Column, kColumnCount> kTwins{kId, kType, kY, kX, kVy, kVx, kMass, kName};
    return table.headings[column].unit ? table.headings[column].unit : table.headings[kTwins[column]].unit;
}

bool isMixed(const ParticleTable& table) {
    std::optional<double> metres;
    for (const Column column : {kX, kY, kVx, kVy}) {
        if (const auto unit = unitOf(table, column);
            unit && std::exchange(metres, unit->size).value_or(unit->size) != unit->size) {
            return true;
        }
    }
    return unitOf(table, kVx).value_or(TableUnit{}).seconds != unitOf(table, kVy).value_or(TableUnit{}).seconds;
}

/// "x in "km", mass in "kg"", of those that `isWanted`. A twin in the same unit is left out.
template <class Predicate>
std::string quoteUnits(const ParticleTable& table, Predicate isWanted) {
    std::vector<std::string> parts;
    std::string_view last;
    for (const Column column : kNumberColumns) {
        const Heading& heading = table.headings[column];
        if (!heading.unitText.empty() && isWanted(heading) &&
            std::exchange(last, heading.unitText) != heading.unitText) {
            parts.push_back(fmt::format("{} in {}", kColumnNames[column], inQuotes(heading.unitText)));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// The usual system, with the units that the headings name in place of its own.
UnitSystem adapted(UnitSystem system, const ParticleTable& table) {
    if (const auto speed = unitOf(table, kVx)) {
        system.metres = speed->size;
        system.seconds = speed->seconds;
    }
    system.metres = unitOf(table, kX).value_or(TableUnit{system.metres}).size;
    system.kilograms = unitOf(table, kMass).value_or(TableUnit{system.kilograms}).size;
    return system;
}

/// The factor by which a g is off the one that would balance the bodies.
double misfit(double g, double balancingG) {
    return balancingG > 0.0 ? std::max(g / balancingG, balancingG / g) : 1.0;
}

/// `unitMisfit` is that of g = 1. Of two that fit alike, the one wins that the headings change less.
const UnitSystem& bestSystem(const ParticleTable& table, double balancingG, double unitMisfit) {
    const auto rankOf = [&](const UnitSystem& usual) {
        const UnitSystem system = adapted(usual, table);
        const int changes = (system.metres != usual.metres ? 1 : 0) + (system.kilograms != usual.kilograms ? 1 : 0);
        return std::pair(misfit(system.g(), balancingG), changes);
    };
    const UnitSystem& usual = *std::ranges::min_element(kUsualSystems, {}, rankOf);
    const UnitSystem& rarer = *std::ranges::min_element(kRarerSystems, {}, rankOf);
    return std::min(rankOf(usual).first, unitMisfit) > kPoorFit && rankOf(rarer).first < kGoodFit ? rarer : usual;
}

/// Changes the unit of each column that names one to SI.
void convertToSi(ParticleTable& table) {
    const auto scaled = [&](double value, Column column) {
        const TableUnit unit = unitOf(table, column).value_or(TableUnit{});
        return value * unit.size / unit.seconds;
    };
    for (std::size_t i = 0; i < table.particles.size(); ++i) {
        const auto [position, velocity, mass] = bodyAt(table.particles, i);
        setBody(Method::Precise, table.particles, i,
                {{scaled(position.x, kX), scaled(position.y, kY)},
                 {scaled(velocity.x, kVx), scaled(velocity.y, kVy)},
                 scaled(mass, kMass)});
    }
    for (Heading& heading : table.headings) {
        heading.unit = heading.unit ? std::optional(TableUnit{}) : std::nullopt;
    }
}

} // namespace

std::optional<std::string> describeMixedUnits(const ParticleTable& table) {
    const auto hasFactor = [](const Heading& heading) {
        return heading.unit ? heading.unit->hasFactor : heading.unitText.find("10") != std::string::npos;
    };
    if (!isMixed(table) && std::ranges::none_of(table.headings, hasFactor)) {
        return std::nullopt;
    }
    return "the units are mixed, with " + quoteUnits(table, [](const Heading&) { return true; });
}

ChosenUnits settleUnits(ParticleTable& table) {
    const std::string known = quoteUnits(table, [](const Heading& heading) { return heading.unit.has_value(); });
    const std::string unknown = quoteUnits(table, [](const Heading& heading) { return !heading.unit; });
    const bool converts = isMixed(table);
    if (converts) {
        convertToSi(table);
    }
    const double balancingG = scalesOf(table.particles).balancingG;
    const auto misfitOf = [&](double g) { return misfit(g, balancingG); };
    const bool isWhole = unitOf(table, kX) && unitOf(table, kVx) && unitOf(table, kMass);
    const double unitMisfit = isWhole || converts || (balancingG == 0.0 && !known.empty()) ? HUGE_VAL : misfitOf(1.0);
    const UnitSystem* const best = &bestSystem(table, balancingG, unitMisfit);
    ChosenUnits chosen{adapted(*best, table).g()};
    if (unitMisfit <= misfitOf(chosen.g)) {
        chosen = {1.0, balancingG == 0.0
                           ? "no masses move about each other, so the units are taken to be those of g = 1"
                           : "the speeds fit the units of g = 1 best"};
    } else if (known.empty()) {
        chosen.reason = fmt::format("the speeds fit {} best", best->name);
    } else {
        chosen.reason = fmt::format("the headings have {}{}{}", known,
                                    converts ? ", which are mixed and so are converted to SI" : "",
                                    isWhole ? "" : fmt::format(", and the other units are taken from {}", best->name));
    }
    if (!isWhole && misfitOf(chosen.g) > kPoorFit) {
        table.notes.push_back(fmt::format("no known units fit the speeds, which suggest a gravity.g near {:.2g}: set "
                                          "that, or put the units in the headings",
                                          balancingG));
    }
    chosen.reason += unknown.empty() ? "" : fmt::format(" (not understood: {})", unknown);
    if (converts && adapted(*best, table).kilograms != 1.0) { // Masses without a unit follow the rest into SI.
        table.headings[kMass].unit = TableUnit{best->kilograms};
        convertToSi(table);
        chosen.g = adapted(*best, table).g();
    }
    return chosen;
}

} // namespace corpuscle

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
    const auto hasFactor = [](const Heading& heading) { return heading.unit && heading.unit->hasFactor; };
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
    const auto misfitOf = [&](double g) { return std::abs(std::log(g / balancingG)); };
    const auto* const best = std::ranges::min_element(kUsualSystems, {}, [&](const UnitSystem& usual) {
        const UnitSystem system = adapted(usual, table);
        const int changes = (system.metres != usual.metres ? 1 : 0) + (system.kilograms != usual.kilograms ? 1 : 0);
        return std::pair(balancingG > 0.0 ? misfitOf(system.g()) : 0.0, changes);
    });
    ChosenUnits chosen{adapted(*best, table).g()};
    if (!known.empty()) {
        const bool isWhole = unitOf(table, kX) && unitOf(table, kVx) && unitOf(table, kMass);
        chosen.reason = fmt::format("the headings have {}{}{}", known,
                                    converts ? ", which are mixed and so are converted to SI" : "",
                                    isWhole ? "" : fmt::format(", and the other units are taken from {}", best->name));
    } else if (balancingG == 0.0) {
        chosen = {1.0, "the bodies are at rest, so the units are taken to be those of g = 1"};
    } else if (misfitOf(1.0) <= misfitOf(chosen.g)) {
        chosen = {1.0, "the speeds fit the units of g = 1 best"};
    } else {
        chosen.reason = fmt::format("the speeds fit {} best", best->name);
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

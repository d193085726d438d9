#include "formats/import/unit_systems.hpp"

#include "analysis/orbits.hpp"
#include "model/parameters.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace corpuscle {
namespace {

struct UnitSystem {
    std::string_view name;
    double length = 1.0; ///< All three in SI.
    double speed = 1.0;
    double mass = 1.0;
    bool isRare = false;

    constexpr double g() const { return kNewtonsConstant * mass / (length * speed * speed); }
};

constexpr UnitSystem kSi{"SI"};
constexpr auto kSystems = std::to_array<UnitSystem>({
    kSi,
    {"km, seconds and kg", 1e3, 1e3, 1.0},
    {"AU, years and solar masses", kAstronomicalUnit, kAstronomicalUnit / kYear, kSolarMass},
    {"AU, days and solar masses", kAstronomicalUnit, kAstronomicalUnit / kDay, kSolarMass},
    {"cm, seconds and grams", 0.01, 0.01, 1e-3, true},
    {"AU, years and kg", kAstronomicalUnit, kAstronomicalUnit / kYear, 1.0, true},
    {"AU, days and kg", kAstronomicalUnit, kAstronomicalUnit / kDay, 1.0, true},
    {"km, m/s and kg", 1e3, 1.0, 1.0, true},
    {"AU, km/s and kg", kAstronomicalUnit, 1e3, 1.0, true},
    {"AU, km/s and solar masses", kAstronomicalUnit, 1e3, kSolarMass, true},
    {"parsecs, km/s and solar masses", kParsec, 1e3, kSolarMass, true},
});

/// A mass of a greater number is in kg or grams.
constexpr double kMostSolarMasses = 1e15;

/// As people round a constant.
bool isNear(double first, double second) {
    return std::abs(first - second) <= 0.01 * second;
}

/// A column without a unit has that of its like along another axis.
std::optional<TableUnit> unitOf(const ParticleTable& table, Column column) {
    std::optional<TableUnit> unit = table.headings[column].unit;
    for (const auto& alike : {kPlaceColumns, kVelocityColumns}) {
        for (const Column other : std::span(alike).first(std::ranges::count(alike, column) * alike.size())) {
            unit = unit ? unit : table.headings[other].unit;
        }
    }
    return unit;
}

bool namesEveryUnit(const ParticleTable& table) {
    return unitOf(table, kX) && unitOf(table, kVx) && unitOf(table, kMass);
}

bool isMixed(const ParticleTable& table) {
    std::optional<double> metres;
    for (const Column column : {kX, kY, kZ, kVx, kVy, kVz}) {
        if (const auto unit = unitOf(table, column);
            unit && std::exchange(metres, unit->size).value_or(unit->size) != unit->size) {
            return true;
        }
    }
    const auto secondsOf = [&](Column column) { return unitOf(table, column).value_or(TableUnit{}).seconds; };
    return secondsOf(kVx) != secondsOf(kVy) || secondsOf(kVx) != secondsOf(kVz);
}

/// Such as "km, m/s, kg". Empty if the headings name no known unit.
std::string listUnits(const ParticleTable& table) {
    std::vector<std::string> units;
    for (const Column column : kNumberColumns) {
        if (const Heading& heading = table.headings[column];
            heading.unit && std::ranges::count(units, excerpt(heading.unitText)) == 0) {
            units.push_back(excerpt(heading.unitText));
        }
    }
    return fmt::format("{}", fmt::join(units, ", "));
}

void refuseUnknownUnits(const ParticleTable& table) {
    for (const Column column : kNumberColumns) {
        if (const Heading& heading = table.headings[column]; !heading.unit && !heading.unitText.empty()) {
            throw Error(fmt::format("{}: {} is in {}, which is no known unit: use one such as km, AU, km/s, AU/yr, kg, "
                                    "10^24 kg or Msun, or take the unit out of the heading",
                                    table.source, kColumnNames[column], inQuotes(heading.unitText)));
        }
    }
}

/// The system, with the units that the headings name in place of its own.
UnitSystem adapted(const UnitSystem& system, const ParticleTable& table) {
    const auto speed = unitOf(table, kVx);
    UnitSystem result = system;
    result.length = unitOf(table, kX).value_or(speed && !system.isRare ? *speed : TableUnit{system.length}).size;
    result.speed = speed ? speed->inSi() : system.speed * (result.length / system.length);
    result.mass = unitOf(table, kMass).value_or(TableUnit{system.mass}).size;
    // As solar masses are with km.
    result.isRare = system.isRare || (!unitOf(table, kMass) && result.length != system.length);
    return result;
}

/// Changes a column from the unit that its heading names, or else from that of `from`.
void convertColumn(ParticleTable& table, Column column, double from, double to) {
    const double size = unitOf(table, column).value_or(TableUnit{from}).inSi();
    for (std::size_t i = 0; i < table.particles.size() && size != to; ++i) {
        Body body = bodyAt(table.particles, i);
        const bool hasMassOfType = body.mass < 0.0;
        double& value = *std::array{&body.position.x, &body.position.y, &body.velocity.x, &body.velocity.y,
                                    &body.mass,       &body.position.z, &body.velocity.z}[column - kX];
        value = value * size / to;
        if (!kAnyNumber.contains(value) && !table.needsPrecision) {
            table.needsPrecision = fmt::format("{}: {} becomes {:.3g} as its unit is converted, which is too large for "
                                               "single precision",
                                               table.source, kColumnNames[column], value);
        }
        setBody(table.particles, i, body);
        table.particles.mass[i] = hasMassOfType ? -1.0F : table.particles.mass[i];
    }
}

void convert(ParticleTable& table, const UnitSystem& from, const UnitSystem& to) {
    for (std::size_t axis = 0; axis < kPlaceColumns.size(); ++axis) {
        convertColumn(table, kPlaceColumns[axis], from.length, to.length);
        convertColumn(table, kVelocityColumns[axis], from.speed, to.speed);
    }
    convertColumn(table, kMass, from.mass, to.mass);
}

/// One way to read the numbers that have no unit.
struct Reading {
    UnitSystem units;
    double g = 1.0;
    double doubt = 1.0; ///< How many times less likely it is than round orbits in usual units.
    bool isBound = true;
};

/// Weighs each system of units that the headings allow against what the bodies do.
class UnitGuess {
public:
    explicit UnitGuess(const ParticleTable& table)
        : table_(table), scales_(scalesOf(table.particles)), heaviest_(std::ranges::max(table.particles.mass)) {
        measureMotion();
        const bool hasHeadings = !listUnits(table).empty();
        for (const UnitSystem& system : kSystems) {
            if (unitOf(table, kMass) || system.mass != kSolarMass || heaviest_ < kMostSolarMasses) {
                const UnitSystem units = adapted(system, table);
                readings_.push_back(weighed(units, units.g()));
            }
        }
        // Those who set g = 1 may still say that they count in AU and solar masses.
        const UnitSystem natural = adapted({"units of G = 1", kAstronomicalUnit, 1.0, kSolarMass}, table);
        if (!unitOf(table, kVx) && !isMixed(table) && natural.length == kAstronomicalUnit &&
            natural.mass == kSolarMass && heaviest_ < kMostSolarMasses) {
            readings_.insert(hasHeadings ? readings_.end() : readings_.begin(), weighed(natural, 1.0));
        }
        std::ranges::stable_sort(readings_, {}, &Reading::doubt);
    }

    const Reading& best() const { return readings_.front(); }
    /// Then the units set only the pace, and not the paths.
    bool isAtRest() const { return isAtRest_; }

    /// Why the best is not to be trusted, as a clause.
    std::optional<std::string> whyAmbiguous() const {
        if (isAtRest_) {
            return std::nullopt;
        }
        // A star in solar masses, or anything in kg, is known by its size even while its comet hardly moves.
        const bool isKnownBySize =
            heaviest_ > kMostSolarMasses || (!best().units.isRare && heaviest_ < 200.0 && !listUnits(table_).empty());
        if (best().doubt > (isKnownBySize ? kImpossible : 300.0)) {
            return fmt::format("no known ones fit the speeds, which suggest a G near {:.2g}", scales_.balancingG);
        }
        const auto isRival = [&](const Reading& other) {
            // Rare units must show by steady orbits, and not just make a comet or a visitor look like a planet.
            const bool outranks = best().units.isRare && !other.units.isRare && other.doubt < kImpossible &&
                                  (other.isBound || !isSteady_);
            return !isNear(other.g, best().g) && (outranks || other.doubt < 8.0 * best().doubt);
        };
        const auto rival = std::ranges::find_if(readings_, isRival);
        if (rival == readings_.end()) {
            return std::nullopt;
        }
        return fmt::format("they could be {} (G = {:.4g}), or {} (G = {:.4g})", best().units.name, best().g,
                           rival->units.name, rival->g);
    }

private:
    static constexpr double kImpossible = 1e5;

    void measureMotion() {
        double radial = 0.0;
        double whole = 0.0;
        for (std::size_t i = 0; i < table_.particles.size(); ++i) {
            const Body body = bodyAt(table_.particles, i);
            const Vec3 way = body.position - scales_.centre;
            const Vec3 velocity = body.velocity - scales_.drift;
            radial += way == Vec3{} ? 0.0 : dot(way, velocity) * dot(way, velocity) / dot(way, way);
            whole += dot(velocity, velocity);
            isAtRest_ = isAtRest_ && body.velocity == bodyAt(table_.particles, 0).velocity;
        }
        isAtRest_ = isAtRest_ || !(scales_.balancingG > 0.0);
        isSteady_ = radial < 0.6 * whole; // It is half in a cluster.
    }

    Reading weighed(const UnitSystem& units, double g) const {
        constexpr double kShortestOrbit = 3000.0; // In seconds. A shorter one would lie inside a star or a planet.
        const double heat = isAtRest_ ? 1.0 : scales_.balancingG / g; // 1 on a circle, and 2 at the speed of escape.
        const bool isBound = heat <= 2.0;
        const double period = scales_.shortPeriod / std::sqrt(g) * units.length / units.speed;
        const double misfit = isBound ? std::max(heat, 1.0 / heat) : heat * heat;
        return {units, g, misfit * (units.isRare ? 10.0 : 1.0) * (period > 0.0 && period < kShortestOrbit ? 1e3 : 1.0),
                isBound};
    }

    const ParticleTable& table_;
    SystemScales scales_;
    double heaviest_;
    bool isAtRest_ = true;
    bool isSteady_ = false;
    std::vector<Reading> readings_; ///< The likeliest first.
};

} // namespace

ChosenUnits settleUnits(ParticleTable& table, bool isGGiven) {
    if (!isGGiven) {
        refuseUnknownUnits(table);
    }
    const std::string named = listUnits(table);
    UnitSystem units = adapted(kSi, table);
    ChosenUnits chosen{units.g(), "the units are " + named};
    if (table.headings[kMass].isGm && !namesEveryUnit(table) && !isMixed(table) &&
        !(unitOf(table, kMass) && unitOf(table, kX))) {
        return {1.0, "the masses are given as GM"};
    }
    if (!namesEveryUnit(table)) {
        const UnitGuess guess(table);
        if (const auto why = guess.whyAmbiguous(); why && !isGGiven) {
            throw Error(fmt::format("{}: the units are ambiguous: {}. Name them in the headings, as in \"x (AU)\", "
                                    "\"vx (km/s)\" and \"mass (Msun)\", or give G with --set gravity.g=NUMBER",
                                    table.source, *why));
        }
        units = guess.best().units;
        chosen.g = guess.best().g;
        if (named.empty()) {
            chosen.reason = fmt::format("the {} fit {}", guess.isAtRest() ? "sizes" : "speeds", units.name);
        } else if (unitOf(table, kX) && unitOf(table, kVx) && units.mass >= 1.0) {
            chosen.reason += units.mass == kSolarMass ? " and, it seems, solar masses" : " and, it seems, kg";
        } else {
            chosen.reason += fmt::format(", with the rest as in {}", units.name);
        }
    }
    if (isMixed(table)) {
        convert(table, units, kSi);
        chosen = {kSi.g(), chosen.reason + ", converted to SI"};
        units = kSi;
    }
    if (!named.empty() || chosen.g == units.g()) {
        chosen.metres = units.length;
        chosen.kilograms = units.mass;
    }
    return chosen;
}

void convertUnits(ParticleTable& table, double g) {
    const std::string named = listUnits(table);
    if (named.empty()) {
        return;
    }
    refuseUnknownUnits(table);
    const auto* const own = std::ranges::find_if(
        kSystems, [&](const UnitSystem& system) { return !system.isRare && isNear(g, system.g()); });
    const UnitSystem& target = own == kSystems.end() ? kSi : *own;
    const auto hasFactor = [](const Heading& heading) { return heading.unit && heading.unit->hasFactor; };
    const bool differs =
        (own != kSystems.end() && namesEveryUnit(table)) || std::ranges::any_of(table.headings, hasFactor);
    if (isMixed(table) || (differs && !isNear(g, adapted(target, table).g()))) {
        convert(table, target, target);
        table.notes.push_back(fmt::format("the units are {}, converted to {}", named, target.name));
    }
}

} // namespace corpuscle

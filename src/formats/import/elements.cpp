#include "formats/import/elements.hpp"

#include "formats/import/particle_table.hpp"
#include "model/bodies.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <numbers>

namespace corpuscle {
namespace {

struct ElementName {
    std::string_view spellings; ///< Squeezed, and each between spaces.
    Column place;
    bool Elements::* flag = nullptr;
};

constexpr auto kElementNames = std::to_array<ElementName>({
    {" a sma semimajor semimajoraxis ", kX},
    {" distance distancefromsun distancefromthesun orbitradius orbitalradius ", kX, &Elements::isCircle},
    {" e ec ecc eccentricity ", kY},
    {" i in inc incl inclination ", kZ},
    {" node om raan longnode longascnode ascendingnode longitudeofascendingnode ", kVx},
    {" w omega peri argp argperi argumentofperiapsis argumentofperihelion ", kVy},
    {" varpi pomega longperi longitudeofperiapsis longitudeofperihelion ", kVy, &Elements::periapsisIsLongitude},
    {" ma meananomaly ", kVz},
    {" l meanlongitude ", kVz, &Elements::anomalyIsLongitude},
    {" f nu ta trueanomaly ", kVz, &Elements::anomalyIsTrue},
});

/// The usual symbols differ by their case alone.
std::string spellingOf(std::string_view name, bool isAngle) {
    if (name == "Omega" || name == "\u03a9") {
        return "node";
    }
    if (name == "\u03c9") {
        return "omega";
    }
    return name == "M" && isAngle ? "ma" : squeezed(name);
}

/// Solves Kepler's equation by halving, which holds at any eccentricity.
double trueAnomalyOf(double mean, double e) {
    const bool isBound = e < 1.0;
    mean = isBound ? std::remainder(mean, 2.0 * std::numbers::pi) : mean;
    double low = -50.0;
    double high = 50.0;
    for (int pass = 0; pass < 100; ++pass) {
        const double middle = (low + high) / 2.0;
        const double reached = isBound ? middle - e * std::sin(middle) : e * std::sinh(middle) - middle;
        (reached < mean ? low : high) = middle;
    }
    return 2.0 *
           std::atan(std::sqrt((1.0 + e) / std::abs(1.0 - e)) * (isBound ? std::tan(low / 2.0) : std::tanh(low / 2.0)));
}

/// `gravity` is G times both masses.
Body bodyOn(const Elements& elements, const Body& row, double gravity) {
    const auto angleOf = [&](double value, std::size_t index) {
        return elements.isInRadians.at(index) ? value : value * std::numbers::pi / 180.0;
    };
    const double e = row.position.y;
    const double tilt = angleOf(row.position.z, 0);
    const double node = angleOf(row.velocity.x, 1);
    const double periapsis = angleOf(row.velocity.y, 2) - (elements.periapsisIsLongitude ? node : 0.0);
    const double given = angleOf(row.velocity.z, 3) - (elements.anomalyIsLongitude ? node + periapsis : 0.0);
    const double anomaly = elements.anomalyIsTrue ? given : trueAnomalyOf(given, e);

    const double semiLatus = std::abs(row.position.x * (1.0 - e * e));
    const auto inSky = [&](Vec2 inOrbit) {
        const Vec2 fromNode = turned(inOrbit, periapsis);
        return lifted(turned(Vec2{fromNode.x, fromNode.y * std::cos(tilt)}, node), fromNode.y * std::sin(tilt));
    };
    return {inSky(polar(semiLatus / (1.0 + e * std::cos(anomaly)), anomaly)),
            inSky(Vec2{-std::sin(anomaly), e + std::cos(anomaly)} * std::sqrt(gravity / semiLatus)), row.mass};
}

} // namespace

std::optional<Elements> takeElements(std::vector<std::string>& header) {
    const bool hasMass = std::ranges::any_of(header, [](const std::string& cell) {
        return readHeading(cell).column == kMass &&
               trimmed(std::string_view(cell).substr(0, cell.find_first_of("(["))) != "M";
    });
    Elements elements;
    std::vector<std::string> renamed = header;
    for (std::string& cell : renamed) {
        const std::size_t bracket = std::min(cell.find_first_of("(["), cell.size());
        const std::string unit = squeezed(cell.substr(bracket));
        const bool isAngle = hasMass || unit.starts_with("deg") || unit.starts_with("rad");
        const std::string spelling =
            fmt::format(" {} ", spellingOf(trimmed(std::string_view(cell).substr(0, bracket)), isAngle));
        const auto* const name = std::ranges::find_if(kElementNames, [&](const ElementName& one) {
            return one.spellings.find(spelling) != std::string_view::npos;
        });
        if (name == kElementNames.end() || (name->flag == &Elements::isCircle && unit.empty())) {
            continue;
        }
        if (name->flag != nullptr) {
            elements.*name->flag = true;
        }
        constexpr std::array kAngles{kZ, kVx, kVy, kVz};
        if (const auto* const angle = std::ranges::find(kAngles, name->place); angle != kAngles.end()) {
            elements.isInRadians.at(angle - kAngles.begin()) = unit.starts_with("rad");
        }
        cell = std::string(kColumnNames[name->place]) + (name->place == kX ? cell.substr(bracket) : "");
    }
    const auto has = [&](Column column) {
        return std::ranges::count(renamed, column, [](const std::string& cell) { return readHeading(cell).column; }) >
               0;
    };
    elements.isCircle = elements.isCircle && !has(kY);
    if (elements.isCircle) {
        renamed.emplace_back(kColumnNames[kY]);
    }
    if (!has(kX) || !has(kY) || !has(kMass)) {
        return std::nullopt;
    }
    header = std::move(renamed);
    return elements;
}

void placeByElements(const Elements& elements, std::span<const std::size_t> lines, ParticleTable& table) {
    Particles& all = table.particles;
    const auto centre = static_cast<std::size_t>(std::ranges::find(all.x, 0.0F) - all.x.begin());
    if (std::ranges::count(all.x, 0.0F) != 1 || !(all.mass[centre] > 0.0F)) {
        throw Error(fmt::format("{}: a table of orbital elements needs one row with a mass and no semi-major axis, for "
                                "the body that the others go round",
                                table.source));
    }
    const auto assume = [&](Column column, std::string_view heading) {
        if (table.headings[column].unitText.empty()) {
            table.headings[column] = readHeading(heading);
        }
    };
    assume(kX, "x (AU)");
    assume(kMass, all.mass[centre] > 1e15F ? "mass (kg)" : "mass (Msun)");
    const double metres = table.headings[kX].unit.value_or(TableUnit{}).size;
    const double seconds = metres >= kAstronomicalUnit ? kDay : 1.0;
    for (const Column column : kVelocityColumns) {
        table.headings[column] = {column, true, table.headings[kX].unitText + (seconds == kDay ? "/day" : "/s"),
                                  TableUnit{metres, seconds}};
    }
    const double g = kNewtonsConstant * table.headings[kMass].unit.value_or(TableUnit{}).size * seconds * seconds /
                     (metres * metres * metres);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Body row = bodyAt(all, i);
        const double e = row.position.y;
        if (i != centre && (e < 0.0 || e == 1.0 || (e < 1.0 && row.position.x < 0.0))) {
            throw Error(fmt::format("{}, line {}: a of {} and e of {} make no orbit: e must be 0 or more and not 1, "
                                    "and a above 0 while e is below 1",
                                    table.source, lines[i], row.position.x, e));
        }
        const float mass = all.mass[i]; // It is below 0 if the row has none.
        setBody(all, i,
                i == centre ? Body{.mass = row.mass}
                            : bodyOn(elements, row, g * (bodyAt(all, centre).mass + std::max(row.mass, 0.0))));
        all.mass[i] = mass;
    }
    if (elements.isCircle) {
        table.notes.emplace_back("the table gives only distances, so each orbit is a circle");
        return;
    }
    table.notes.emplace_back("each orbit is taken about the body that has none, under their two masses, with angles in "
                             "degrees unless their heading says rad");
}

} // namespace corpuscle

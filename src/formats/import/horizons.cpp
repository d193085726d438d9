#include "formats/import/horizons.hpp"

#include "formats/csv_writer.hpp"
#include "formats/import/row_reader.hpp"
#include "formats/import/units.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace corpuscle {
namespace {

constexpr std::size_t kNotFound = std::string_view::npos;
constexpr std::string_view kTargetLabel = "Target body name";
constexpr auto kVectorLabels = std::to_array<std::string_view>({"X", "Y", "Z", "VX", "VY", "VZ"});

/// What follows a label and its colon on their line, up to a remark in braces.
std::string_view fieldOf(std::string_view block, std::string_view label) {
    const std::size_t colon = block.find(':', block.find(label));
    return colon == kNotFound ? "" : trimmed(block.substr(colon + 1, block.find_first_of("{\r\n", colon) - colon - 1));
}

/// The number after the first label, among some, that is followed by at most a unit and then an equals sign.
std::optional<double> valueOf(std::string_view text, std::string_view label, std::string_view unit = "") {
    for (std::size_t at = text.find(label); at != kNotFound; at = text.find(label, at + 1)) {
        const std::string_view rest = text.substr(at + label.size(), 80);
        const std::size_t equals = rest.find('=');
        if ((at == 0 || text[at - 1] <= ' ') && equals != kNotFound && squeezed(rest.substr(0, equals)) == unit) {
            const std::string_view value = trimmed(rest.substr(equals + 1));
            return parseReal<double>(
                value.substr(0, std::min(value.find_first_not_of("0123456789.+-Ee"), value.find("+-"))));
        }
    }
    return std::nullopt;
}

/// The first place and velocity, by their labels or by the headings over the commas.
std::optional<std::vector<double>> firstVectorOf(std::string_view head, std::string_view rows) {
    const std::size_t headings = std::min(head.rfind("JDTDB"), head.size());
    RowReader header(head.substr(headings), "", ',');
    RowReader first(rows, "", ',');
    const bool hasCommas = header.next() && header.width() > kVectorLabels.size() && first.next();
    std::vector<double> vector;
    for (const std::string_view label : kVectorLabels) {
        const auto column = static_cast<std::size_t>(std::ranges::find(header.cells(), label) - header.cells().begin());
        const bool isThere = hasCommas && column < std::min(header.width(), first.width());
        const auto value = isThere ? parseReal<double>(first.cells()[column]) : valueOf(rows, label);
        if (!value) {
            return std::nullopt;
        }
        vector.push_back(*value);
    }
    return vector;
}

struct Target {
    std::string_view name;
    std::string setting;      ///< Its centre, frame and first date.
    std::optional<double> gm; ///< These two are in km and seconds.
    std::vector<double> vector;
};

Target readTarget(std::string_view block, std::string_view source) {
    const std::size_t start = std::min(block.find("$$SOE"), block.size());
    const std::string_view head = block.substr(0, start);
    const std::string_view rows = trimmed(block.substr(std::min(start + 5, block.size())));
    const std::string_view name = fieldOf(head, kTargetLabel);
    const std::string_view units = fieldOf(head, "Output units");
    const auto vector = firstVectorOf(head, rows);
    if (!vector || !(units.starts_with("KM-") || units.starts_with("AU-"))) {
        throw Error(fmt::format("{}: {} has no X, Y, Z, VX, VY and VZ with their units: ask Horizons for a vector "
                                "table with positions and velocities",
                                source, inQuotes(name)));
    }
    Target target{name,
                  fmt::format("{}, {}, {}", fieldOf(head, "Center body name"), fieldOf(head, "Reference frame"),
                              rows.substr(0, rows.find_first_of(" ,"))),
                  valueOf(head, "GM", "km3s2"), *vector};
    for (std::size_t index = 0; index < target.vector.size(); ++index) {
        target.vector[index] *= (units.starts_with("AU") ? kAstronomicalUnit / 1e3 : 1.0) /
                                (index >= 3 && units.substr(3).starts_with('D') ? kDay : 1.0);
    }
    return target;
}

} // namespace

bool isFromHorizons(std::string_view text) {
    const std::string_view start = text.substr(0, 20'000);
    return start.find(kTargetLabel) != kNotFound && start.find("Output units") != kNotFound;
}

HorizonsTable tableOfHorizons(std::string_view text, std::string_view source) {
    const std::string_view centre = fieldOf(text, "Center body name");
    std::vector<Target> targets;
    while (text.find(kTargetLabel) != kNotFound) {
        const std::size_t end = std::min(text.find("$$EOE", text.find(kTargetLabel)), text.size());
        const Target& target = targets.emplace_back(readTarget(text.substr(0, end), source));
        if (target.setting != targets.front().setting) {
            throw Error(fmt::format(
                "{}: {} and {} differ in their centre, frame or first date: ask Horizons for the same for all", source,
                inQuotes(targets.front().name), inQuotes(target.name)));
        }
        text.remove_prefix(end);
    }
    HorizonsTable table{"name,GM (km^3/s^2),x (km),y (km),z (km),vx (km/s),vy (km/s),vz (km/s)\n",
                        "each target of Horizons is one body, at its first date"};
    std::vector<std::string_view> massless;
    for (const Target& target : targets) {
        table.rows +=
            fmt::format("{},{},{}\n", csvCell(target.name), target.gm.value_or(0.0), fmt::join(target.vector, ","));
        massless.resize(massless.size() + (target.gm ? 0 : 1), target.name);
    }
    const std::string names = excerpt(fmt::format("{}", fmt::join(massless, ", ")));
    const bool hasCentre =
        centre.find("arycenter") != kNotFound || std::ranges::count(targets, centre, &Target::name) > 0;
    if (massless.size() == targets.size() || !hasCentre) {
        throw Error(fmt::format(
            "{}: nothing holds the targets in their orbits, since there is no GM for {}: turn on the object summary in "
            "Horizons, and ask for the central body as a target too",
            source,
            hasCentre ? names
                      : fmt::format("the centre {}{}{}", excerpt(centre), massless.empty() ? "" : ", or for ", names)));
    }
    table.note += massless.empty() ? "" : fmt::format(", and those without a GM are test particles: {}", names);
    return table;
}

} // namespace corpuscle

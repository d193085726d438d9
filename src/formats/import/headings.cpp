#include "formats/import/headings.hpp"

#include "text/text.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isGm(std::string_view name) {
    return isAnyOf(name, {"gm", "mu", "\u03bc", "gravitationalparameter", "standardgravitationalparameter"});
}

Column columnCalled(std::string_view name) {
    for (const std::string_view start : {"initial", "init", "start"}) {
        name.remove_prefix(name.starts_with(start) ? start.size() : 0);
    }
    name.remove_suffix(name.ends_with('0') ? 1 : 0);
    if (isAnyOf(name, {"m", "mass", "masses", "bodymass"}) || isGm(name)) {
        return kMass;
    }
    if (isAnyOf(name, {"name", "names", "body", "bodyname", "object", "label", "planet", "targetname"})) {
        return kName;
    }
    for (const char axis : {'x', 'y', 'z'}) {
        if (!name.starts_with(axis) && !name.ends_with(axis)) {
            continue;
        }
        const std::string_view rest = name.starts_with(axis) ? name.substr(1) : name.substr(0, name.size() - 1);
        if (isAnyOf(rest, {"", "pos", "position", "p", "r", "coord", "coordinate", "loc", "location"})) {
            return kPlaceColumns.at(axis - 'x');
        }
        if (isAnyOf(rest, {"v", "vel", "velocity", "speed", "dot"})) {
            return kVelocityColumns.at(axis - 'x');
        }
    }
    return kColumnCount;
}

std::optional<TableUnit> unitFor(Column column, bool isGm, std::string_view text) {
    if (std::ranges::count(kNumberColumns, column) == 0) {
        return std::nullopt;
    }
    if (column == kMass) {
        return parseUnit(text, isGm ? Quantity::Gm : Quantity::Mass);
    }
    return parseUnit(text, column == kX || column == kY || column == kZ ? Quantity::Length : Quantity::Speed);
}

} // namespace

Heading readHeading(std::string_view cell, std::string_view typeColumn) {
    constexpr std::size_t kLongestHeading = 200;
    Heading heading;
    if (cell.size() > kLongestHeading) {
        return heading;
    }
    if (const std::size_t open = cell.find_first_of("([");
        open > 0 && open != std::string_view::npos && (cell.ends_with(')') || cell.ends_with(']'))) {
        heading.unitText = trimmed(cell.substr(open + 1, cell.size() - open - 2));
        cell = cell.substr(0, open);
    }
    std::string plain = lowercase(trimmed(cell));
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '_' || letter == '#' || letter == '\n'; });
    auto names = kColumnNames;
    names[kType] = typeColumn;
    heading.column = static_cast<Column>(std::ranges::find(names, plain) - names.begin());
    heading.isOwnName = heading.column < kName;
    heading.column = heading.isOwnName ? heading.column : columnCalled(squeezed(trimmed(cell)));
    heading.isGm = isGm(squeezed(cell));

    // A unit may also follow without brackets.
    for (std::size_t cut = 0; heading.column == kColumnCount && cut < cell.size(); ++cut) {
        if (std::string_view(" _/,-.").find(cell[cut]) != std::string_view::npos) {
            if (const std::string name = squeezed(cell.substr(0, cut));
                unitFor(columnCalled(name), isGm(name), cell.substr(cut + 1))) {
                heading.column = columnCalled(name);
                heading.isGm = isGm(name);
                heading.unitText = trimmed(cell.substr(cut + 1));
            }
        }
    }
    if (isAnyOf(squeezed(heading.unitText),
                {"", "1", "none", "arb", "arbunits", "arbitrary", "arbitraryunits", "units", "code", "codeunits",
                 "simunits", "nbody", "nbodyunits", "dimensionless"})) {
        heading.unitText.clear();
    }
    heading.unit = heading.unitText.empty() ? std::nullopt : unitFor(heading.column, heading.isGm, heading.unitText);
    return heading;
}

} // namespace corpuscle

#pragma once

#include "formats/import/units.hpp"

#include <array>

namespace corpuscle {

/// What a table of particles can hold.
enum Column : std::uint8_t { kId, kType, kX, kY, kVx, kVy, kMass, kZ, kVz, kName, kColumnCount };
inline constexpr std::array<std::string_view, kColumnCount> kColumnNames{"id", "type", "x", "y",  "vx",
                                                                         "vy", "mass", "z", "vz", "name"};
inline constexpr std::array kFlatColumns{kX, kY, kVx, kVy, kMass};
inline constexpr std::array kNumberColumns{kX, kY, kVx, kVy, kMass, kZ, kVz};
inline constexpr std::array kPlaceColumns{kX, kY, kZ};
inline constexpr std::array kVelocityColumns{kVx, kVy, kVz};

struct Heading {
    Column column = kColumnCount; ///< That, if it means nothing to us.
    bool isOwnName = false;       ///< It is spelled as we write it, which outranks any other spelling.
    std::string unitText;         ///< Empty if it names no unit.
    std::optional<TableUnit> unit;
    bool isGm = false; ///< The masses are given times the gravitational constant.
};

/// Reads such as "# V_x (m/s)", "mass_kg" and "X Position [km]".
Heading readHeading(std::string_view cell, std::string_view typeColumn = kColumnNames[kType]);

} // namespace corpuscle

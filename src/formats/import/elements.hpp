#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Tables of Keplerian elements. They are read as any other, with a, e, i, the node, the periapsis and the anomaly in
// the places of x, y, z, vx, vy and vz.

namespace corpuscle {

struct ParticleTable;

/// What the headings say of the angles.
struct Elements {
    std::array<bool, 4> isInRadians{}; ///< From i on.
    bool periapsisIsLongitude = false; ///< It counts from the x axis, and not from the node.
    bool anomalyIsLongitude = false;
    bool anomalyIsTrue = false; ///< And not mean.
    bool isCircle = false;      ///< It gives a distance, and no eccentricity.
};

/// If the headings name elements, it renames them to those places.
std::optional<Elements> takeElements(std::vector<std::string>& header);

/// Turns the elements into places and velocities about the row that has none. `lines` are those of the rows. Throws
/// Error if there is no such centre, or a row is no orbit.
void placeByElements(const Elements& elements, std::span<const std::size_t> lines, ParticleTable& table);

} // namespace corpuscle

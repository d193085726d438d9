#pragma once

#include "formats/import/headings.hpp"
#include "formats/import/type_labels.hpp"

#include <corpuscle/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// A table of particles, before it is matched with any world's types.
struct ParticleTable {
    std::string_view source;
    Particles particles; ///< With all their digits. Each `type` is a place in `labels`. A mass below 0 is the type's.
    std::vector<TypeLabel> labels; ///< Empty if the table has no types.
    std::vector<std::string> notes;
    std::vector<std::string> names;               ///< Of the first rows, if the table has such a column.
    std::array<Heading, kColumnCount> headings;   ///< Of the columns that are used.
    std::optional<std::string> needsPrecision;    ///< The refusal of a number that single precision cannot hold.
    std::optional<std::string> needsGravityAlone; ///< The refusal of a mass of 0.

    bool has(Column column) const { return headings[column].column == column; }
    bool isOfPlanets() const { return has(kMass) && !has(kType) && !particles.empty(); }
    /// Whether it has masses, and does not look like one that we wrote.
    bool hasForeignMasses() const { return has(kMass) && !(has(kId) && has(kType)); }
};

/// Whether the text shows itself to be a table of particles. Its start is enough.
bool hasParticleHeader(std::string_view text);

/// Reads UTF-8 text, also rows without a header. A row that begins with "#" is a comment, unless that begins one of the
/// names of `types`, or a name such as "#2". A row of sums is passed over. Throws Error with the line, the column and
/// the cell. `source` must outlive the table.
ParticleTable readParticleTable(std::string_view text, std::string_view source,
                                std::span<const ParticleType> types = {},
                                std::string_view typeColumn = kColumnNames[kType]);

/// Of the names of the world's particles, in their order, those that are not their types'.
Shared<BodyNames> ownNames(std::span<const std::string> rows, const World& world);

/// Replaces the world's particles, in units that suit it, lifts it into space if they need that, and returns the notes
/// for the user. Throws Error on an unknown type, and on a number that the world cannot hold. The particles keep all
/// their digits, until fitColumns.
std::vector<std::string> placeParticles(ParticleTable table, World& world);

} // namespace corpuscle

#pragma once

#include "formats/import/type_labels.hpp"

#include <corpuscle/world.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// A table of particles, before it is matched with any world's types.
struct ParticleTable {
    Particles particles;           ///< Each `type` is a place in `labels`. A mass of 0 stands for the type's.
    std::vector<TypeLabel> labels; ///< Empty if the table has no types.
    std::vector<std::string> notes;
};

/// Whether one of the first rows of the text has the columns x and y.
bool hasParticleHeader(std::string_view text);

/// Reads UTF-8 text. Throws Error with the line, the column and the cell. `source` must outlive the table.
ParticleTable readParticleTable(std::string_view text, std::string_view source, std::string_view typeColumn = "type");

/// Replaces the world's particles, and returns the notes for the user. Throws Error on an unknown type.
std::vector<std::string> placeParticles(ParticleTable table, World& world);

} // namespace corpuscle

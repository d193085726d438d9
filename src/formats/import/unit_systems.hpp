#pragma once

#include "formats/import/particle_table.hpp"

namespace corpuscle {

struct ChosenUnits {
    double g = 1.0;
    std::string reason;  ///< A clause that says which they are, and why.
    double metres = 0.0; ///< Both are 0 if the numbers have no units.
    double kilograms = 0.0;
};

/// Finds the table's units: those of its headings, and for the rest those that its bodies' speeds and sizes fit. If
/// they are mixed, it converts the table to SI. All of its masses must be known. Throws Error if a unit is unknown or
/// the rest cannot be told, unless the user has given g.
ChosenUnits settleUnits(ParticleTable& table, bool isGGiven);

/// Converts a table, with a note, for a world that has this g: to the usual units that have it, and else to SI if the
/// table's are mixed. Throws Error if an unknown unit stands among known ones.
void convertUnits(ParticleTable& table, double g);

} // namespace corpuscle

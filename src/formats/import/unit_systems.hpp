#pragma once

#include "formats/import/particle_table.hpp"

namespace corpuscle {

/// A clause that quotes the headings' units, if they disagree or have a factor.
std::optional<std::string> describeMixedUnits(const ParticleTable& table);

struct ChosenUnits {
    double g = 1.0;
    std::string reason; ///< A clause that says which they are, and why.
};

/// Finds the table's units, from its headings or else from how fast its bodies move. If they are mixed, it converts the
/// table to SI. All of its masses must be known.
ChosenUnits settleUnits(ParticleTable& table);

} // namespace corpuscle

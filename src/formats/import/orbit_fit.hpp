#pragma once

#include "formats/import/particle_table.hpp"
#include "formats/opening.hpp"

namespace corpuscle {

/// The recipe `orbits`, fitted to a table of bodies: its units, solver, step, size, view and names. The settings have
/// the last word, and one note says what was assumed. Throws Error on a bad table, and on units that cannot be told.
WorldFile openAsOrbits(ParticleTable table, Settings settings = {});
WorldFile openAsOrbits(std::string_view text, std::string_view source, Settings settings = {});

} // namespace corpuscle

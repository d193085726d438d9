#pragma once

#include "formats/document.hpp"
#include "formats/import/particle_table.hpp"

namespace corpuscle {

/// The recipe `orbits`, fitted to a table of bodies: its units, solver, step, size, view and names. The settings have
/// the last word, and one note says what was assumed. Throws Error on a bad table, and on units that cannot be told.
Document openAsOrbits(ParticleTable table, Settings settings = {});
Document openAsOrbits(std::string_view text, std::string_view source, Settings settings = {});

} // namespace corpuscle

#pragma once

#include "formats/document.hpp"

namespace corpuscle {

/// The recipe `orbits`, fitted to a table of bodies: its units, step, size, view and names. The settings have the last
/// word. Throws Error on a bad table.
Document openAsOrbits(std::string_view text, std::string_view source, Settings settings = {});

} // namespace corpuscle

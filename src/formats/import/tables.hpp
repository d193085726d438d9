#pragma once

#include "formats/opening.hpp"

#include <string_view>

// A table holds only part of a world. The rest comes from `current`, or is assumed if that is null or does not fit.

namespace corpuscle {

/// Text for which hasParticleHeader holds. A table of planets gets a world of its own. A matrix whose types are called
/// x and y is told from it.
WorldFile openParticleTable(std::string_view text, std::string_view source, const WorldFile* current,
                            Settings settings);

/// A matrix, or a list of numbers that another program saved.
WorldFile openNumbers(std::string_view text, std::string_view source, const WorldFile* current);

} // namespace corpuscle

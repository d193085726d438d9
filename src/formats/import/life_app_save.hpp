#pragma once

#include "formats/opening.hpp"

#include <string_view>

// The files of tom-mohr/particle-life-app.

namespace corpuscle {

/// That program's default world, with every attraction 1.
Scene lifeAppScene(std::size_t types);

/// A .zip save, of which any entry may be missing. Throws Error with `source`, the entry and the cause.
WorldFile readLifeAppSave(std::string_view bytes, std::string_view source);

} // namespace corpuscle

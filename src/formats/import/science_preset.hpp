#pragma once

#include "formats/import/import.hpp"

#include <string_view>

namespace corpuscle {

/// A JSON preset of Sandbox Science's Particle Life. Throws Error with `source`, the line, the column and the value.
Import readSciencePreset(std::string_view text, std::string_view source);

} // namespace corpuscle

#pragma once

#include "edits/edit.hpp"

#include <string>
#include <vector>

namespace corpuscle {

/// Puts a kept creature into a world. It brings its types, unless the world has them already. Under the life cycle it
/// founds a family. Throws Error with the reason, and changes nothing, if it cannot fit.
void stampInto(World& world, const Stamp& stamp);

/// What the user should know of a stamp, or nothing. Throws as stampInto would.
std::vector<std::string> previewStamp(const Specimen& specimen, const World& world);

} // namespace corpuscle

#pragma once

#include "edits/edit.hpp"

#include <string>
#include <vector>

namespace corpuscle {

/// Puts a kept creature into a world. It brings its types, unless the world has them already. Under the life cycle it
/// founds a family. Throws Error with the reason, and changes nothing, if it cannot fit.
void stampInto(World& world, const Stamp& stamp);

struct StampPreview {
    Rules rules;                    ///< The world's afterwards.
    std::vector<std::string> notes; ///< What the user should know.
};

/// It takes no look at the particles. Throws as stampInto would.
StampPreview previewStamp(const KeptCreature& specimen, const Rules& host);

} // namespace corpuscle

#pragma once

#include <string>
#include <string_view>

// The vectors that JPL's Horizons prints, with commas or without, for one target after another.

namespace corpuscle {

bool isFromHorizons(std::string_view text);

struct HorizonsTable {
    std::string rows; ///< A plain table, with a row for each target at its first date.
    std::string note;
};

/// Throws Error if the targets differ in their centre, frame or date, or if nothing has a mass to hold them.
HorizonsTable tableOfHorizons(std::string_view text, std::string_view source);

} // namespace corpuscle

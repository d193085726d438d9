#pragma once

#include "edits/hand.hpp"

namespace corpuscle {

/// The rules' land, with a gap in each wall that the disc touches, and in each other stroke whose middle it covers.
Land erasedUnder(const Disc& disc, const Rules& rules);

} // namespace corpuscle

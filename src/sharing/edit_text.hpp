#pragma once

#include "edits/journey.hpp"

#include <span>

// A journey's edits as text, which docs/files.md describes. `sceneText` is that of the scene at its start, and a change
// of the rules is written as the part of that text which differs.

namespace corpuscle {

/// `view` is the one in that text.
std::string formatEdits(std::span<const TimedEdit> edits, std::string_view sceneText, const View& view);

/// Throws Error on an edit that the window could not have made, on one past `lastStep`, and on too many.
std::vector<TimedEdit> parseEdits(std::string_view text, std::string_view sceneText, std::uint64_t lastStep);

} // namespace corpuscle

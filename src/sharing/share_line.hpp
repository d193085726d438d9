#pragma once

#include <corpuscle/scene.hpp>

#include <string>
#include <string_view>

// A scene as one line: "corpuscle1-" and then only letters and digits, which no chat program takes for markup.

namespace corpuscle {

/// Throws Error on an invalid scene.
std::string shareLine(const Scene& scene);

/// Whether a share line, whole or not, begins anywhere in the text.
bool hasShareLine(std::string_view text);

/// Reads the first share line in the text, which may stand among other words or in a link, and be broken over lines.
/// Throws Error, with `source` and the cause, if there is none, or it is cut, altered or newer.
Scene parseShareLine(std::string_view text, std::string_view source = "the pasted text");

} // namespace corpuscle

#pragma once

#include "edits/journey.hpp"

#include <corpuscle/world_file.hpp>

#include <span>
#include <string>
#include <string_view>

// A scene or a creature as one line: a word, its format, "-", and then only letters and digits, which no chat program
// takes for markup.

namespace corpuscle {

struct LineKind {
    std::string_view word;
    std::string_view name; ///< For messages.
    std::uint64_t newestFormat = 1;
};

inline constexpr LineKind kShareLine{"corpuscle", "share line", 2};
inline constexpr LineKind kCreatureLine{"corpuscle-creature", "creature's line"};

std::string packLine(const LineKind& kind, std::string_view content, std::uint64_t format = 1);

/// Whether such a line, whole or not, begins anywhere in the text.
bool hasLine(const LineKind& kind, std::string_view text);

/// The content of the first such line in the text, which may stand among other words or in a link, and be broken over
/// lines. It is cut off one byte past kMaxSceneBytes. Throws Error, with `source` and the cause, if there is none, or
/// it is cut, altered or newer.
std::string unpackLine(const LineKind& kind, std::string_view text, std::string_view source);

/// The latest step that a line can name, which is months away.
inline constexpr std::uint64_t kLatestMoment = 1'000'000'000;

/// In characters, for one with edits. Browsers and command lines take that much, with room to spare.
inline constexpr std::size_t kLongestEditedLine = 50'000;

struct SharedScene {
    Scene scene;
    std::uint64_t moment = 0;     ///< The step to which whoever opens it is carried,
    std::vector<TimedEdit> edits; ///< and what is done on the way.
};

/// Edits after the moment are left out. Throws Error on an invalid scene, a moment past the latest, or too long a line.
std::string shareLine(const Scene& scene, std::uint64_t moment = 0, std::span<const TimedEdit> edits = {});

SharedScene parseShareLine(std::string_view text, std::string_view source = "the pasted text");

/// A sentence for whoever copies a line that names a step. Empty for a portable world.
std::string caveatToSharing(const Rules& rules);

/// At step 0, with the way to its moment.
WorldFile worldFileOf(SharedScene shared);

} // namespace corpuscle

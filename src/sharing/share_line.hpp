#pragma once

#include <corpuscle/origin.hpp>

#include <string>
#include <string_view>

// A scene or a creature as one line: a word, "1-", and then only letters and digits, which no chat program takes for
// markup.

namespace corpuscle {

struct LineKind {
    std::string_view word;
    std::string_view name; ///< For messages.
};

inline constexpr LineKind kShareLine{"corpuscle", "share line"};
inline constexpr LineKind kCreatureLine{"corpuscle-creature", "creature's line"};

std::string packLine(const LineKind& kind, std::string_view content);

/// Whether such a line, whole or not, begins anywhere in the text.
bool hasLine(const LineKind& kind, std::string_view text);

/// The content of the first such line in the text, which may stand among other words or in a link, and be broken over
/// lines. It is cut off one byte past kMaxSceneBytes. Throws Error, with `source` and the cause, if there is none, or
/// it is cut, altered or newer.
std::string unpackLine(const LineKind& kind, std::string_view text, std::string_view source);

/// The latest step that a line can name, which is months away.
inline constexpr std::uint64_t kLatestMoment = 1'000'000'000;

struct SharedScene {
    Scene scene;
    std::uint64_t moment = 0; ///< The step to which whoever opens it is carried.
};

/// Throws Error on an invalid scene, or a moment past the latest.
std::string shareLine(const Scene& scene, std::uint64_t moment = 0);

SharedScene parseShareLine(std::string_view text, std::string_view source = "the pasted text");

/// What a share line can say of the present.
struct Moment {
    std::uint64_t step = 0; ///< 0 if no line leads here.
    std::string caveat;     ///< A sentence for whoever copies it, or nothing.
};

Moment momentOf(const World& world, const Provenance& provenance);

/// That of a line which names a step. Empty for a portable world.
std::string caveatToSharing(const Rules& rules);

} // namespace corpuscle

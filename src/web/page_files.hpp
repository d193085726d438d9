#pragma once

#include <corpuscle/error.hpp>
#include <corpuscle/world_file.hpp>

// What the page opens. Each function throws Error with `source` and the cause.

namespace corpuscle {

/// The page steps on one thread, often a phone's. A larger world would show about a step a second there.
inline constexpr std::size_t kMaxPageParticles = 100'000;

/// What a world that is too large is thinned to, if the user wants.
inline constexpr std::size_t kThinnedParticles = 10'000;

/// Enough for a snapshot of the most particles, with a long history.
inline constexpr std::size_t kMaxPageFileBytes = std::size_t{64} << 20U;

/// A world that is refused for its size alone.
struct TooLarge : Error {
    TooLarge(Scene itsScene, std::size_t count);

    Scene scene;
};

/// A scene file, a snapshot, a picture, or any text with a share line in it.
WorldFile openOnPage(std::string bytes, const std::string& source);

/// Only the last of those.
WorldFile openLinkOnPage(std::string_view text, std::string_view source);

} // namespace corpuscle

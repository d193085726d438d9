#pragma once

#include "explore/score.hpp"

#include <corpuscle/scene.hpp>

#include <functional>
#include <optional>

namespace corpuscle {

/// Asked before every step. False cancels the work.
using KeepGoing = std::function<bool()>;

/// A world of up to this many particles is tried whole. In a smaller copy, large creatures run short of particles.
inline constexpr std::size_t kTrialParticles = 6000;

/// Enough to tell a dull world.
inline constexpr std::size_t kGlanceParticles = 1000;

/// A scene, or a miniature of a large one, run until it has settled, or under Goal::Enduring for a minute at its pace.
struct Trial {
    Measures measures; ///< All 0 if the world blew up.
    double score = 0.0;
    bool wasCutShort = false; ///< It was hopeless, or it blew up.
    World world;
    View view; ///< The scene's view, fitted to `world`.
};

/// The steps in which a world of this kind settles.
std::uint64_t settlingSteps(const Rules& rules);

/// The scene cut down to about this many particles, with its character kept. A smaller one stays as it is.
Scene miniatureOf(Scene scene, std::size_t particles);

/// The most steps that a trial takes.
std::uint64_t trialSteps(const Scene& scene, Goal goal);

/// Runs on the calling thread. The result depends on the scene and the goal alone. It is empty if the trial was
/// cancelled. Throws Error if the scene is invalid.
std::optional<Trial> runTrial(const Scene& scene, Goal goal = Goal::Variety, const KeepGoing& keepGoing = {});

/// The same for a world as it is, for exactly `steps` steps unless it blows up.
Trial runInFull(World world, std::uint64_t steps, Goal goal);

/// "New rules" with the dull worlds left out: the first scene from `seed` on that is not dull, with the locked cells of
/// `current`. If 24 in a row are dull, it is the best of those. It runs on the calling thread, usually for well under a
/// second, and is empty if it was cancelled. Throws Error on an invalid recipe.
std::optional<Scene> surprise(const Recipe& recipe, std::uint64_t seed, const Scene& current,
                              const KeepGoing& keepGoing = {});

} // namespace corpuscle

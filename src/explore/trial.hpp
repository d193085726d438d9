#pragma once

#include "explore/score.hpp"

#include <corpuscle/scene.hpp>

#include <functional>
#include <optional>

namespace corpuscle {

/// Asked before every step. False cancels the work.
using KeepGoing = std::function<bool()>;

/// A small copy of a scene, run until it has settled.
struct Trial {
    Measures measures; ///< All 0 if the world blew up.
    double score = 0.0;
    bool wasCutShort = false; ///< It was hopeless, or it blew up.
    World world;
    View view; ///< The scene's view, fitted to the small world.
};

/// The steps in which a world of this kind settles.
std::uint64_t settlingSteps(const Rules& rules);

/// The scene with as few particles as keep its character.
Scene miniatureOf(Scene scene);

/// Runs the scene's miniature on the calling thread. The result depends on the scene and the goal alone. It is empty if
/// the trial was cancelled. Throws Error if the scene is invalid.
std::optional<Trial> runTrial(const Scene& scene, Goal goal = Goal::Variety, const KeepGoing& keepGoing = {});

/// The same for a world as it is, for exactly `steps` steps unless it blows up.
Trial runInFull(World world, std::uint64_t steps, Goal goal);

} // namespace corpuscle

#pragma once

#include "explore/trial.hpp"

namespace corpuscle {

/// "New rules" with the dull worlds left out: the first scene from `seed` on that is not dull, with the locked cells of
/// `current`. If 24 in a row are dull, it is the best of those. It runs on the calling thread, usually for well under a
/// second, and is empty if it was cancelled. Throws Error on an invalid recipe.
std::optional<Scene> surprise(const Recipe& recipe, std::uint64_t seed, const Scene& current,
                              const KeepGoing& keepGoing = {});

} // namespace corpuscle

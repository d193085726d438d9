#pragma once

#include "model/law_change.hpp"
#include "model/needs.hpp"
#include "model/palette.hpp"
#include "model/parameters.hpp"

#include <corpuscle/scene.hpp>

#include <optional>
#include <string>

// Changes to a scene that take more than setting one value.

namespace corpuscle {

/// Mends what a change from `before` has made contradictory, in favour of what the user just asked for.
/// Returns a sentence for the user if that changed something they did not touch.
std::optional<std::string> resolveConflicts(Rules& rules, const Rules& before);

/// The same for one world's edits in a row. Walls that came with gravity or unlimited reach go with it again,
/// and a range that gave way to its core goes back with that, as does a core.
class ConflictResolver {
public:
    std::optional<std::string> resolve(Rules& rules, const Rules& before);

    bool owesWrap = false;

private:
    /// A matrix as the user gave it, and as it was left.
    struct Yielded {
        Matrix own;
        Matrix left;
    };

    Yielded cores_;
    Yielded ranges_;
};

/// Changes a world so that the control with this unmet need acts, and turns that on. Returns the change as an offer,
/// such as "Give it the tent law and walls". Empty, with no change, if there is none to make.
std::optional<std::string> meetNeed(Scene& scene, const Need& need);

/// As resizePopulation, but guests keep their numbers. Returns the factor by which the world has grown.
double resizeWorld(Scene& scene, std::size_t count);

/// Adds or drops types at the end, and keeps the total count. A new type is a random variation on the others.
void resizeTypes(Scene& scene, std::size_t count);

void removeType(Scene& scene, TypeIndex type);

/// Runs a recipe, and carries over the locked cells of `current`.
Scene newRules(const Scene& current, const Recipe& recipe, std::uint64_t seed);

/// The scene's own recipe, or else the one that is most like it.
Recipe recipeOf(const Scene& scene);

/// Where other forces rule, its slider ends at a gravity that draws the world together in a few seconds.
Parameter<Rules> gravityFor(const Scene& scene);

void applyPalette(Rules& rules, const Palette& palette);

} // namespace corpuscle

#pragma once

#include "model/palette.hpp"

#include <corpuscle/scene.hpp>

#include <optional>
#include <string>

// Changes to a scene that take more than setting one value.

namespace corpuscle {

/// Mends what a change from `before` has made contradictory, in favour of what the user just asked for.
/// Returns a sentence for the user if that changed something they did not touch.
std::optional<std::string> resolveConflicts(Rules& rules, const Rules& before);

/// The same for one world's edits in a row. Walls that came with gravity or unlimited reach go with it again.
class ConflictResolver {
public:
    std::optional<std::string> resolve(Rules& rules, const Rules& before);

private:
    bool owesWrap_ = false;
};

/// Turns the life cycle on in a world that has an obstacle to it, with the changes that this needs.
/// Returns those as an offer, such as "Give it the tent law and walls".
std::string bringToLife(Scene& scene);

/// Switches the law, and sets what the new one needs so that the forces stay of about the same size.
void changeLaw(Rules& rules, Law law);

/// As resizePopulation, but guests keep their numbers. Returns the factor by which the world has grown.
double resizeWorld(Scene& scene, std::size_t count);

/// Adds or drops types at the end, and keeps the total count. A new type is a random variation on the others.
void resizeTypes(Scene& scene, std::size_t count);

void removeType(Scene& scene, TypeIndex type);

/// Runs a recipe, and carries over the locked cells of `current`.
Scene newRules(const Scene& current, const Recipe& recipe, std::uint64_t seed);

/// The scene's own recipe, or else the one that is most like it.
Recipe recipeOf(const Scene& scene);

void applyPalette(Rules& rules, const Palette& palette);

} // namespace corpuscle

#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// The lattice law's range, in eqDists, wherever it needs one.
inline constexpr double kUsualReach = 5.0;

/// Whether a scene came from a recipe of this kind. A gallery scene also has a recipe, but a name of its own.
bool isMadeBy(const Scene& scene, RecipeKind kind);

/// Whether a recipe draws a table of pair forces, and so uses its ranges.
bool drawsPairTable(RecipeKind kind);

/// Copies the locked cells of `from` into `to`, and locks them there. Cells of types that `to` lacks are left out.
void keepLockedCells(const Scene& from, Scene& to);

} // namespace corpuscle

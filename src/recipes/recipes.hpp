#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Whether a recipe draws a table of pair forces, and so uses its ranges.
bool drawsPairTable(RecipeKind kind);

/// Copies the locked cells of `from` into `to`, and locks them there. Cells of types that `to` lacks are left out.
void keepLockedCells(const Scene& from, Scene& to);

} // namespace corpuscle

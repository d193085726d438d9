#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Whether a recipe draws a table of pair forces, and so uses its ranges.
bool drawsPairTable(RecipeKind kind);

} // namespace corpuscle

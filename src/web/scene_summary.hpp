#pragma once

#include "web/js_values.hpp"

#include <corpuscle/scene.hpp>

// What the page's controls show, as the plain objects that core.d.ts describes.

namespace corpuscle {

Js summarizeScene(const Scene& scene, const Scene& opened);

/// A control for each matrix that the law reads.
Js summarizeCell(const Rules& rules, const Rules& opened, TypePair cell);

Js summarizeGallery();
Js summarizeRecipes();

} // namespace corpuscle

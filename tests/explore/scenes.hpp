#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle::test {

/// Small enough that a trial of it takes a few milliseconds.
inline Recipe quickRecipe() {
    Recipe recipe = usualRecipe(RecipeKind::Life);
    recipe.particles = 300;
    return recipe;
}

} // namespace corpuscle::test

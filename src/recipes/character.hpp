#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Makes an ecosystem a food web that looks like no other, by drawing its palette, the shape of its bodies, its range
/// of sizes, its pace and its share of hunters.
void drawCharacter(Scene& scene);

} // namespace corpuscle

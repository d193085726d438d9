#pragma once

#include <corpuscle/scene.hpp>

namespace corpuscle {

/// Makes the types' counts add up to `count`, in the same proportions. Nothing else changes.
void shareCount(Rules& rules, std::size_t count);

/// Makes a scene start with `count` particles, in the same proportions, and keeps its character:
///
/// - under a law of finite range, or reactions alone, the world's area grows with the count;
/// - under the uncut lattice law, which stiffens with every particle, the strengths shrink;
/// - under gravity alone, the total mass stays.
///
/// A type that is one body at a point, such as a sun, stays as it is. Returns the factor by which lengths grew.
double resizePopulation(Scene& scene, std::size_t count);

/// Multiplies the size of the world, and the places of all that it starts with.
void stretchScene(Scene& scene, double factor);

} // namespace corpuscle

#pragma once

#include <corpuscle/scene.hpp>
#include <corpuscle/world.hpp>

#include <span>
#include <vector>

namespace corpuscle {

/// The pair law's force on the row's type from the column's, at each distance. Positive pulls. Only the world's rules,
/// seed and step matter.
std::vector<float> forceCurve(const World& world, TypePair pair, std::span<const float> distances);

} // namespace corpuscle

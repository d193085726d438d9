#pragma once

#include "model/random.hpp"

#include <corpuscle/ecosystem.hpp>

namespace corpuscle {

/// A genome's entries lie within these to either side of 0.
inline constexpr double kLargestOffset = 1.0;
inline constexpr double kLargestDiet = 1.5;

/// The diet's entry for a type that a creature and its heirs never eat, such as that of a guest from another world.
inline constexpr double kNeverEaten = -100.0;

inline double offsetOf(const Genome& genome, std::size_t row, std::size_t column) {
    return row < genome.offsets.size() && column < genome.offsets.size() ? genome.offsets(row, column) : 0.0;
}

inline double dietOf(const Genome& genome, std::size_t type) {
    return type < genome.diet.size() ? genome.diet[type] : 0.0;
}

/// A child's genome, with entries for `types` types. `spread` is the standard deviation of a change to an offset.
Genome mutated(const Genome& parent, std::size_t types, double spread, Random& random);

/// The type that one eaten particle takes.
TypeIndex drawMeal(const Genome& genome, std::size_t types, Random random);

/// Gives it entries for `types` types, and makes it never eat those from `first` on.
void shunNewTypes(Genome& genome, std::size_t first, std::size_t types);

/// Later types move up by one.
void removeType(Genome& genome, TypeIndex type);

} // namespace corpuscle

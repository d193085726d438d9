#include "sim/life/genome.hpp"

#include "sim/type_table.hpp"

#include <algorithm>
#include <array>

namespace corpuscle {

Genome mutated(const Genome& parent, std::size_t types, double spread, Random& random) {
    constexpr double kDietShareOfSpread = 2.0 / 3.0;
    Genome child{Matrix(types, 0.0), std::vector<double>(types)};
    for (std::size_t row = 0; row < types; ++row) {
        for (std::size_t column = 0; column < types; ++column) {
            child.offsets(row, column) =
                std::clamp(offsetOf(parent, row, column) + spread * random.normal(), -kLargestOffset, kLargestOffset);
        }
        child.diet[row] = std::clamp(dietOf(parent, row) + kDietShareOfSpread * spread * random.normal(), -kLargestDiet,
                                     kLargestDiet);
    }
    return child;
}

TypeIndex drawMeal(const Genome& genome, std::size_t types, Random random) {
    std::array<double, kMaxTypes> chanceSoFar{};
    double total = 0.0;
    for (std::size_t type = 0; type < types; ++type) {
        chanceSoFar[type] = total += std::exp(dietOf(genome, type));
    }
    const double drawn = total * random.uniform();
    return static_cast<TypeIndex>(
        std::count_if(chanceSoFar.data(), chanceSoFar.data() + types - 1, [&](double sum) { return sum <= drawn; }));
}

void removeType(Genome& genome, TypeIndex type) {
    genome.offsets = withoutType(genome.offsets, type);
    if (type < genome.diet.size()) {
        genome.diet.erase(genome.diet.begin() + type);
    }
}

} // namespace corpuscle

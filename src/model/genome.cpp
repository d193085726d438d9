#include "model/genome.hpp"

#include "model/portable_math.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace corpuscle {
namespace {

/// The most that a genome adds to a pair's mutual pull. With more, swimmers shrink to specks within minutes.
constexpr double kLargestMutualOffset = 0.4;

/// It keeps the difference between a pair's two offsets, which is what makes a creature swim.
void limitMutualPull(Matrix& offsets) {
    for (std::size_t a = 0; a < offsets.size(); ++a) {
        for (std::size_t b = a; b < offsets.size(); ++b) {
            const double excess = std::max(0.0, std::midpoint(offsets(a, b), offsets(b, a)) - kLargestMutualOffset);
            offsets(a, b) -= excess;
            offsets(b, a) -= a != b ? excess : 0.0;
        }
    }
}

} // namespace

Genome mutated(const Genome& parent, std::size_t types, double spread, Random& random) {
    constexpr double kDietShareOfSpread = 2.0 / 3.0;
    Genome child{Matrix(types, 0.0), std::vector<double>(types)};
    for (std::size_t row = 0; row < types; ++row) {
        for (std::size_t column = 0; column < types; ++column) {
            child.offsets(row, column) =
                std::clamp(offsetOf(parent, row, column) + spread * random.normal(), -kLargestOffset, kLargestOffset);
        }
        const double taste = dietOf(parent, row) + kDietShareOfSpread * spread * random.normal();
        child.diet[row] =
            dietOf(parent, row) == kNeverEaten ? kNeverEaten : std::clamp(taste, -kLargestDiet, kLargestDiet);
    }
    limitMutualPull(child.offsets);
    return child;
}

TypeIndex drawMeal(const Genome& genome, std::size_t types, Random random) {
    std::array<double, kMaxTypes> chanceSoFar{};
    double total = 0.0;
    for (std::size_t type = 0; type < types; ++type) {
        chanceSoFar[type] = total += portable::exp(dietOf(genome, type));
    }
    const double drawn = total * random.uniform();
    return static_cast<TypeIndex>(
        std::count_if(chanceSoFar.data(), chanceSoFar.data() + types - 1, [&](double sum) { return sum <= drawn; }));
}

void shunNewTypes(Genome& genome, std::size_t first, std::size_t types) {
    Genome grown{Matrix(types, 0.0), std::vector(types, kNeverEaten)};
    for (std::size_t row = 0; row < first; ++row) {
        for (std::size_t column = 0; column < first; ++column) {
            grown.offsets(row, column) = offsetOf(genome, row, column);
        }
        grown.diet[row] = dietOf(genome, row);
    }
    genome = std::move(grown);
}

void removeType(Genome& genome, TypeIndex type) {
    genome.offsets = withoutType(genome.offsets, type);
    if (type < genome.diet.size()) {
        genome.diet.erase(genome.diet.begin() + type);
    }
}

} // namespace corpuscle

#include "recipes/random_table.hpp"

#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"

namespace corpuscle {
namespace {

/// The share of its drawn strength that a pair without the nucleus keeps.
constexpr double kLooseShare = 0.4;

/// The share of its drawn asymmetry that the table keeps.
constexpr double kSkewShare = 0.15;

/// The outermost layer lies this far along the recipe's range of distances.
constexpr double kOutermost = 0.75;

/// The types from the nucleus outward.
std::vector<std::size_t> drawLayers(std::size_t types, Random& random) {
    std::vector<std::size_t> layers(types);
    for (std::size_t type = 0; type < types; ++type) {
        const std::size_t place = random.below(type + 1);
        layers[type] = layers[place];
        layers[place] = type;
    }
    return layers;
}

void evenOut(Matrix& matrix, double factor) {
    const Matrix drawn = matrix;
    for (std::size_t a = 0; a < matrix.size(); ++a) {
        for (std::size_t b = 0; b < matrix.size(); ++b) {
            matrix(a, b) = toFourDigits(factor * blended(drawn(a, b), drawn(b, a), kSkewShare));
        }
    }
}

} // namespace

void drawBodyPlan(Rules& rules, const Recipe& recipe, std::uint64_t seed) {
    evenOut(rules.attraction, 1.0);
    evenOut(rules.strength, kLooseShare);
    Random random(seed, 1, 0, Purpose::RecipePair);
    const std::vector<std::size_t> layers = drawLayers(rules.types.size(), random);
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const auto setPair = [&](Matrix& matrix, double value) {
            matrix(layers.front(), layers[layer]) = matrix(layers[layer], layers.front()) = toFourDigits(value);
        };
        const double outward = (static_cast<double>(layer) + random.uniform()) / static_cast<double>(layers.size());
        const double distance = std::lerp(recipe.eqDistMin, recipe.eqDistMax, kOutermost * outward);
        setPair(rules.eqDist, distance);
        setPair(rules.rMin, distance);
        setPair(rules.rMax, distance / kTentCoreShare);
        setPair(rules.strength, recipe.strengthMax * random.uniform(0.5, 1.0) * recipe.eqDistMin / distance);
        setPair(rules.attraction, 1.0);
    }
}

} // namespace corpuscle

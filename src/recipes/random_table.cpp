#include "recipes/random_table.hpp"

#include "model/palette.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// The two eqDists of a pair differ from their mean by up to this share, where a recipe lets them differ.
constexpr double kEqDistSkew = 0.25;

ParticleType drawType(const Rules& rules, const Recipe& recipe, std::uint64_t seed) {
    Random random(seed, 0, rules.types.size(), Purpose::RecipeType);
    ParticleType type = nextDefaultType(rules);
    type.mass = toFourDigits(random.uniform(recipe.massMin, recipe.massMax));
    type.halfLife = toFourDigits(random.uniform(recipe.lifetimeMin, recipe.lifetimeMax) * std::numbers::ln2);
    type.products.resize(recipe.productsMin + random.below(recipe.productsMax - recipe.productsMin + 1));
    for (TypeIndex& product : type.products) {
        product = static_cast<TypeIndex>(random.below(recipe.types));
    }
    return type;
}

/// Draws both directions of a pair. Returns the logarithm of their mean strength, which is yet to be applied.
double drawPair(Rules& rules, const Recipe& recipe, std::size_t a, std::size_t b, Random random) {
    const auto setPair = [&](Matrix& matrix, double mean, double skew) {
        matrix(a, b) = toFourDigits(a == b ? mean : mean + skew);
        matrix(b, a) = toFourDigits(a == b ? mean : mean - skew);
    };
    const double eqDist = random.uniform(recipe.eqDistMin, recipe.eqDistMax);
    const double exponent = random.uniform(recipe.exponentMin, recipe.exponentMax);
    const double strengthSkew = random.uniform(-1.0, 1.0);
    const double eqDistSkew = random.uniform(-kEqDistSkew, kEqDistSkew);
    const double baseAttraction = random.uniform() < recipe.repellingShare ? -1.0 : 1.0;
    const double first = random.uniform(-1.0, 1.0);
    const double second = random.uniform(-1.0, 1.0);

    const bool isOriginal = recipe.kind == RecipeKind::Classic || recipe.kind == RecipeKind::Organism;
    setPair(rules.strength, 1.0, strengthSkew);
    setPair(rules.eqDist, eqDist, isOriginal ? eqDist * eqDistSkew : 0.0);
    if (recipe.kind == RecipeKind::Life || recipe.kind == RecipeKind::Chemistry || recipe.law == Law::Tent) {
        rules.attraction(b, a) = toFourDigits(second);
        rules.attraction(a, b) = toFourDigits(first);
    } else {
        setPair(rules.attraction, baseAttraction, isOriginal ? 0.0 : first);
    }
    setPair(rules.rMin, eqDist, 0.0);
    setPair(rules.rMax, eqDist / kTentCoreShare, 0.0);
    return exponent * portable::log(eqDist / 10.0);
}

} // namespace

void drawTable(Rules& rules, const Recipe& recipe, std::uint64_t seed) {
    while (rules.types.size() < recipe.types) {
        addType(rules, drawType(rules, recipe, seed));
    }
    Matrix logStrength(recipe.types, 0.0);
    for (std::size_t a = 0; a < recipe.types; ++a) {
        for (std::size_t b = a; b < recipe.types; ++b) {
            const Random random(seed, 0, a * kMaxTypes + b, Purpose::RecipePair);
            logStrength(a, b) = logStrength(b, a) = drawPair(rules, recipe, a, b, random);
        }
    }
    const double largest = *std::ranges::max_element(logStrength);
    for (std::size_t a = 0; a < recipe.types; ++a) {
        for (std::size_t b = 0; b < recipe.types; ++b) {
            rules.strength(a, b) =
                toFourDigits(rules.strength(a, b) * recipe.strengthMax * portable::exp(logStrength(a, b) - largest));
        }
    }
}

} // namespace corpuscle

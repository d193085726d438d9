#include "explore/breeding.hpp"

#include "model/parameters.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "recipes/recipes.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

// Standard deviations at distance 1. All but the first are of logarithms.
constexpr double kAttractionSpread = 0.7;
constexpr double kStrengthSpread = 0.9;
constexpr double kLengthSpread = 0.3;
constexpr double kMassSpread = 0.4;
constexpr double kHalfLifeSpread = 0.9;

Scene childOf(const Scene& parent, std::string_view kind, std::uint64_t seed) {
    Scene child = parent;
    child.name = fmt::format("{} {}", kind, seed);
    child.description.clear();
    child.seed = seed;
    return child;
}

/// `stretch` is shared by the two directions of the pair, which blur if they disagree about their distance.
void mutateCell(Rules& rules, std::size_t row, std::size_t column, double distance, double stretch, Random& random) {
    const auto multiply = [&](Matrix Rules::* member, double factor) {
        double& entry = (rules.*member)(row, column);
        entry = matrixParameterOf(member).limits.clamp(toFourDigits(entry * factor));
    };
    double& attraction = rules.attraction(row, column);
    attraction = kAnyNumber.clamp(toFourDigits(attraction + distance * kAttractionSpread * random.normal()));
    multiply(&Rules::strength, portable::exp(distance * kStrengthSpread * random.normal()));
    multiply(&Rules::eqDist, stretch);

    const double core = rules.rMin(row, column);
    const double range = rules.rMax(row, column);
    multiply(&Rules::rMin, stretch);
    multiply(&Rules::rMax, stretch);
    if (rules.rMin(row, column) >= rules.rMax(row, column)) { // Rounding has closed a narrow gap.
        rules.rMin(row, column) = core;
        rules.rMax(row, column) = range;
    }
}

/// Distances and strengths mean something else under another law, so only the attraction crosses over from one.
void inheritCell(const Rules& from, Rules& to, TypePair cell) {
    if (from.law == to.law) {
        copyCell(from, to, cell);
    } else {
        to.attraction(cell.row, cell.column) = from.attraction(cell.row, cell.column);
    }
}

} // namespace

Scene mutate(const Scene& scene, double distance, std::uint64_t seed) {
    Scene child = childOf(scene, "mutant", seed);
    if (!(distance > 0.0)) {
        return child;
    }
    distance = std::min(distance, 1.0);
    Rules& rules = child.rules;
    Random random(seed, 0, 0, Purpose::User);
    for (std::size_t a = 0; a < rules.types.size(); ++a) {
        double& mass = rules.types[a].mass;
        mass = kPositive.clamp(toFourDigits(mass * portable::exp(distance * kMassSpread * random.normal())));
        for (std::size_t b = 0; b <= a; ++b) {
            const double stretch = portable::exp(distance * kLengthSpread * random.normal());
            mutateCell(rules, a, b, distance, stretch, random);
            if (a != b) {
                mutateCell(rules, b, a, distance, stretch, random);
            }
        }
    }
    for (Reaction& reaction : rules.reactions) {
        reaction.halfLife = kPositive.clamp(
            toFourDigits(reaction.halfLife * portable::exp(distance * kHalfLifeSpread * random.normal())));
        reaction.within =
            kPositive.clamp(toFourDigits(reaction.within * portable::exp(distance * kLengthSpread * random.normal())));
    }
    keepLockedCells(scene, child);
    return child;
}

Scene cross(const Scene& a, const Scene& b, std::uint64_t seed) {
    Scene child = childOf(a, "cross", seed);
    Random random(seed, 1, 0, Purpose::User);
    const std::size_t shared = std::min(a.rules.types.size(), b.rules.types.size());
    for (std::size_t row = 0; row < shared; ++row) {
        if (random.below(2) == 0 && a.rules.law == b.rules.law) {
            child.rules.types[row].mass = b.rules.types[row].mass;
        }
        for (std::size_t column = 0; column <= row; ++column) {
            if (random.below(2) == 0) {
                const TypePair cell{static_cast<TypeIndex>(row), static_cast<TypeIndex>(column)};
                inheritCell(b.rules, child.rules, cell);
                inheritCell(b.rules, child.rules, {cell.column, cell.row});
            }
        }
    }
    // Reactions cross over all together, since part of a cycle would drain a type.
    if (!b.rules.reactions.empty() && a.rules.types.size() == b.rules.types.size() && random.below(2) == 0) {
        child.rules.reactions = b.rules.reactions;
    }
    keepLockedCells(b, child);
    keepLockedCells(a, child);
    return child;
}

} // namespace corpuscle

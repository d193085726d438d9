#include "recipes/chemistry.hpp"

#include "model/parameters.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"

#include <algorithm>
#include <numeric>

namespace corpuscle {
namespace {

/// A distance within which a particle has a few neighbours, even in an even gas.
double neighbourhoodOf(const Rules& rules) {
    const double spacing = std::sqrt(rules.width * rules.height / static_cast<double>(spawnCount(rules) + 1));
    return std::max(2.0 * spacing, 1.5 * meanCoreDistance(rules));
}

double halfLifeOf(const Rules& rules, double steps) {
    return kPositive.clamp(toFourDigits(steps * rules.dt));
}

Reaction drawChange(const Rules& rules, TypeIndex from, TypeIndex to, Random& random) {
    Reaction reaction{.from = from, .products = {to}};
    reaction.halfLife = halfLifeOf(rules, random.uniform(30.0, 120.0));
    reaction.within = kPositive.clamp(toFourDigits(neighbourhoodOf(rules) * random.uniform(0.9, 1.4)));
    const double kind = random.uniform();
    if (kind < 0.55) { // The product spreads, as a fire does.
        reaction.neighbour = to;
        reaction.atLeast = 2 + random.below(3);
    } else if (kind < 0.8) { // A crowd ripens.
        reaction.neighbour = from;
        reaction.atLeast = 15 + random.below(20);
        reaction.halfLife = halfLifeOf(rules, random.uniform(100.0, 300.0));
    } else {
        reaction.neighbour = static_cast<TypeIndex>(random.below(rules.types.size()));
        reaction.atLeast = 4 + random.below(6);
    }
    return reaction;
}

} // namespace

Reaction drawReaction(const Rules& rules, Random& random) {
    const std::size_t types = rules.types.size();
    const std::size_t from = random.below(types);
    const std::size_t to = (from + 1 + random.below(std::max<std::size_t>(types - 1, 1))) % types;
    return drawChange(rules, static_cast<TypeIndex>(from), static_cast<TypeIndex>(to), random);
}

void drawCycles(Rules& rules, Random& random) {
    static_assert(2 * kMaxTypes <= kMaxReactions);
    std::vector<TypeIndex> order(rules.types.size());
    std::iota(order.begin(), order.end(), TypeIndex{0});
    for (std::size_t left = order.size(); left > 1; --left) { // std::shuffle differs between compilers.
        std::swap(order[left - 1], order[random.below(left)]);
    }
    rules.reactions.clear();
    for (std::size_t place = 0; place < order.size(); ++place) {
        rules.reactions.push_back(drawChange(rules, order[place], order[(place + 1) % order.size()], random));
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        Reaction slow = rules.reactions[place];
        slow.neighbour.reset();
        slow.atLeast = 0;
        slow.halfLife = halfLifeOf(rules, random.uniform(1500.0, 3000.0));
        rules.reactions.push_back(slow);
    }
}

} // namespace corpuscle

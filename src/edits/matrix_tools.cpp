#include "edits/matrix_tools.hpp"

#include "model/rounding.hpp"
#include "model/type_table.hpp"

#include <array>

namespace corpuscle {
namespace {

/// Sets each attraction from how many places the column's type is ahead of the row's, round the circle of types.
template <class Entry>
void fillByLead(Rules& rules, Entry entry) {
    const std::size_t types = rules.types.size();
    for (std::size_t row = 0; row < types; ++row) {
        for (std::size_t column = 0; column < types; ++column) {
            const std::size_t lead = (column + types - row) % types;
            rules.attraction(row, column) = entry(lead == 0, lead == 1, lead + 1 == types);
        }
    }
    rules.asymmetry = 1.0; // A pattern of chasing needs its two directions to differ.
}

void fillRandom(Rules& rules, Random& random) {
    for (double& entry : rules.attraction) {
        entry = toFourDigits(random.uniform(-1.0, 1.0));
    }
}

void fillSymmetric(Rules& rules, Random& random) {
    for (std::size_t a = 0; a < rules.types.size(); ++a) {
        for (std::size_t b = a; b < rules.types.size(); ++b) {
            rules.attraction(a, b) = rules.attraction(b, a) = toFourDigits(random.uniform(-1.0, 1.0));
        }
    }
}

void fillChains(Rules& rules, Random& /*random*/) {
    fillByLead(rules, [](bool isSelf, bool isNext, bool isPrevious) {
        const double withOthers = isNext || isPrevious ? 0.3 : -1.0;
        return isSelf ? 1.0 : withOthers;
    });
}

void fillSnakes(Rules& rules, Random& /*random*/) {
    fillByLead(rules, [](bool isSelf, bool isNext, bool /*isPrevious*/) {
        const double withOthers = isNext ? 0.3 : 0.0;
        return isSelf ? 1.0 : withOthers;
    });
}

void fillPredators(Rules& rules, Random& /*random*/) {
    fillByLead(rules, [](bool isSelf, bool isNext, bool isPrevious) {
        if (isSelf || isNext) {
            return isSelf ? 0.6 : 1.0;
        }
        return isPrevious ? -1.0 : -0.1;
    });
}

/// Sets each attraction from the places of its two types.
template <class Entry>
void fillByPlace(Rules& rules, Entry entry) {
    for (std::size_t row = 0; row < rules.types.size(); ++row) {
        for (std::size_t column = 0; column < rules.types.size(); ++column) {
            rules.attraction(row, column) = toFourDigits(entry(row, column));
        }
    }
}

void fillDroplets(Rules& rules, Random& /*random*/) {
    fillByPlace(rules, [](std::size_t row, std::size_t column) { return row == column ? 1.0 : -1.0; });
}

void fillSalt(Rules& rules, Random& /*random*/) {
    fillByPlace(rules, [](std::size_t row, std::size_t column) { return row == column ? -1.0 : 0.25; });
}

void fillOnions(Rules& rules, Random& /*random*/) {
    const auto types = static_cast<double>(rules.types.size());
    fillByPlace(rules, [types](std::size_t row, std::size_t column) {
        return 0.9 * std::pow(1.0 - static_cast<double>(std::max(row, column)) / types, 2.0) - 0.05;
    });
}

void fillCouples(Rules& rules, Random& /*random*/) {
    fillByPlace(rules, [](std::size_t row, std::size_t column) {
        const double withPartner = row < column ? 0.9 : -0.3;
        const double withOthers = row / 2 == column / 2 ? withPartner : -0.3;
        return row == column ? 0.7 : withOthers;
    });
    rules.asymmetry = 1.0;
}

void fillBubbles(Rules& rules, Random& /*random*/) {
    fillByPlace(rules, [](std::size_t row, std::size_t column) {
        const double unlike = (row == 0) != (column == 0) ? -1.0 : 0.02;
        return row + column == 0 ? 0.15 : unlike;
    });
}

void transposeAll(Rules& rules, Random& /*random*/) {
    for (const MatrixParameter& parameter : matrixParameters()) {
        Matrix& matrix = rules.*parameter.member;
        for (std::size_t a = 0; a < matrix.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                std::swap(matrix(a, b), matrix(b, a));
            }
        }
    }
}

void negateAttraction(Rules& rules, Random& /*random*/) {
    for (double& entry : rules.attraction) {
        entry = 0.0 - entry;
    }
}

void nudgeAll(Rules& rules, Random& random) {
    constexpr double kNudge = 0.1;
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (parameter.isUsedBy(rules.law)) {
            for (double& entry : rules.*parameter.member) {
                const double size = parameter.member == &Rules::attraction ? 1.0 : entry;
                entry = parameter.limits.clamp(toFourDigits(entry + size * random.uniform(-kNudge, kNudge)));
            }
        }
    }
}

constexpr auto kGenerators = std::to_array<MatrixTool>({
    {"Random", "Draws every attraction anew.", fillRandom},
    {"Symmetric", "Draws every attraction anew, the same in both directions.", fillSymmetric},
    {"Chains", "Each type clings to its two neighbours in the table and shuns the rest.", fillChains},
    {"Snakes", "Each type follows the next, which pays it no heed.", fillSnakes},
    {"Predator and prey", "Each type hunts the next and flees the one before.", fillPredators},
    {"Droplets", "Each type keeps to itself, as oil and water do.", fillDroplets},
    {"Salt", "Each type shuns its own kind and holds the others, as in a crystal.", fillSalt},
    {"Onions", "The first type holds tightest, and each of the others makes a layer around it.", fillOnions},
    {"Couples", "Types pair off, and in each pair one chases the other.", fillCouples},
    {"Bubbles", "The first type gathers, and clears a space among all the others.", fillBubbles},
});

constexpr auto kTransforms = std::to_array<MatrixTool>({
    {"Transpose", "Swaps the two directions of every pair, so that chasers become the chased.", transposeAll},
    {"Negate", "Turns every attraction into a repulsion, and the reverse.", negateAttraction},
    {"Nudge", "Changes every entry a little at random.", nudgeAll},
});

} // namespace

std::span<const MatrixTool> matrixGenerators() {
    return kGenerators;
}

std::span<const MatrixTool> matrixTransforms() {
    return kTransforms;
}

void useMatrixTool(Scene& scene, const MatrixTool& tool, Random random) {
    const Rules before = scene.rules;
    tool.change(scene.rules, random);
    for (const TypePair cell : scene.locked) {
        copyCell(before, scene.rules, cell);
    }
}

bool isLocked(const Scene& scene, TypePair cell) {
    return std::ranges::find(scene.locked, cell) != scene.locked.end();
}

void setLocked(Scene& scene, TypePair cell, bool locked) {
    std::erase(scene.locked, cell);
    if (locked) {
        scene.locked.push_back(cell);
    }
}

} // namespace corpuscle

#include "model/validation.hpp"

#include "model/bodies.hpp"
#include "model/obstacles.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"

#include <fmt/core.h>

#include <cmath>

namespace corpuscle {
namespace {

template <class Owner>
std::optional<Problem> checkLimits(const Owner& owner) {
    for (const Parameter<Owner>& parameter : parameters<Owner>()) {
        const Range limits =
            parameter.choices.empty() ? parameter.limits : Range{0, static_cast<double>(parameter.choices.size() - 1)};
        if (const double value = parameter.get(owner); !limits.contains(value)) {
            return Problem{std::string(parameter.key), describeRefusal(value, limits)};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkIsType(const Rules& rules, const char* key, TypeIndex type) {
    if (type < rules.types.size()) {
        return std::nullopt;
    }
    return Problem{key, fmt::format("names type {}, but there are {} types", type, rules.types.size())};
}

std::optional<Problem> checkProducts(const Rules& rules, const std::vector<TypeIndex>& products) {
    if (products.size() > kMaxProducts) {
        return Problem{"products", fmt::format("has {} entries, but the limit is {}", products.size(), kMaxProducts)};
    }
    return products.empty() ? std::nullopt : checkIsType(rules, "products", std::ranges::max(products));
}

std::optional<Problem> checkReaction(const Rules& rules, const Reaction& reaction) {
    for (const auto& problem :
         {checkIsType(rules, "from", reaction.from), checkIsType(rules, "near", reaction.neighbour.value_or(0)),
          checkProducts(rules, reaction.products), checkLimits(reaction)}) {
        if (problem) {
            return problem;
        }
    }
    if (reaction.atMost >= reaction.atLeast) {
        return std::nullopt;
    }
    return Problem{
        "at_most",
        fmt::format("is {0}, but at_least is {1}, so no count fits: raise it to {1} or more, or set at_least = {0}",
                    reaction.atMost, reaction.atLeast)};
}

std::optional<Problem> checkReactions(const Rules& rules) {
    if (rules.reactions.size() > kMaxReactions) {
        return Problem{"reactions",
                       fmt::format("has {} entries, but the limit is {}", rules.reactions.size(), kMaxReactions)};
    }
    for (std::size_t index = 0; index < rules.reactions.size(); ++index) {
        if (const auto problem = checkReaction(rules, rules.reactions[index])) {
            return Problem{fmt::format("reactions[{}].{}", index, problem->key), problem->reason};
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkType(const Rules& rules, std::size_t index) {
    const ParticleType& type = rules.types[index];
    if (type.name.empty()) {
        return Problem{"name", "is empty, but each type needs a name"};
    }
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
        if (rules.types[earlier].name == type.name) {
            return Problem{"name", fmt::format("is \"{}\" again, but each type needs a name of its own", type.name)};
        }
    }
    if (auto problem = checkProducts(rules, type.products)) {
        return problem;
    }
    if (type.mass == 0.0 && rules.law != Law::None) {
        return Problem{"mass", "is 0, but must be above 0 unless interaction.law is none"};
    }
    if (auto problem = checkLimits(type)) {
        return problem;
    }
    return checkLimits(type.spawn);
}

std::optional<Problem> checkTypes(const Rules& rules) {
    if (rules.types.empty() || rules.types.size() > kMaxTypes) {
        return Problem{"types", fmt::format("has {} entries, but must have from 1 to the limit of {}",
                                            rules.types.size(), kMaxTypes)};
    }
    for (std::size_t index = 0; index < rules.types.size(); ++index) {
        if (auto problem = checkType(rules, index)) {
            problem->key = fmt::format("types[{}].{}", index, problem->key);
            return problem;
        }
    }
    if (const std::size_t total = spawnCount(rules); total > kMaxParticles) {
        return Problem{fmt::format("types[{}].count", rules.types.size() - 1),
                       fmt::format("brings the total to {} particles, but the limit is {}", total, kMaxParticles)};
    }
    return std::nullopt;
}

std::optional<Problem> checkMatrix(const Rules& rules, const MatrixParameter& parameter) {
    const Matrix& matrix = rules.*parameter.member;
    if (matrix.size() != rules.types.size()) {
        return Problem{
            std::string(parameter.key),
            fmt::format("has {} rows, but must have one for each of the {} types", matrix.size(), rules.types.size())};
    }
    const bool isTentRange = rules.law == Law::Tent && parameter.member == &Rules::rMax;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        for (std::size_t column = 0; column < matrix.size(); ++column) {
            const auto key = [&] { return fmt::format("{}[{}][{}]", parameter.key, row, column); };
            const double value = matrix(row, column);
            if (!parameter.limits.contains(value)) {
                return Problem{key(), describeRefusal(value, parameter.limits)};
            }
            if (isTentRange && value <= rules.rMin(row, column)) {
                return Problem{key(), fmt::format("is {}, but must be above the pair's r_min of {}", value,
                                                  rules.rMin(row, column))};
            }
        }
    }
    return std::nullopt;
}

std::optional<Problem> checkRanges(const Rules& rules) {
    if (!hasUnlimitedRange(rules)) {
        if (rules.method == Method::Tree && rules.law != Law::None) {
            return Problem{"solver.method",
                           "is \"tree\", but a tree serves only unlimited ranges, and this world's law "
                           "has a finite one: use auto, grid or direct"};
        }
        return std::nullopt;
    }
    const std::string cause = rules.g != 0.0 ? fmt::format("gravity (gravity.g = {})", rules.g)
                                             : "the lattice law with interaction.reach = 0";
    if (rules.boundary == Boundary::Wrap) {
        return Problem{"world.boundary", fmt::format("is \"wrap\", but {} has an unlimited range, which has no meaning "
                                                     "on a torus: use bounce, open or respawn",
                                                     cause)};
    }
    if (rules.method == Method::Grid) {
        return Problem{"solver.method", fmt::format("is \"grid\", but {} has an unlimited range, which a grid cannot "
                                                    "serve: use auto, tree or direct",
                                                    cause)};
    }
    return std::nullopt;
}

/// Of the features that do not work in every world.
std::optional<Problem> checkObstacles(const Rules& rules) {
    const auto problem = [](const ParameterInfo& feature, std::string_view value, Obstacle obstacle) {
        return Problem{std::string(feature.key),
                       fmt::format("is {}, but {}: set {}", value, obstacle.reason, obstacle.keys)};
    };
    if (const auto obstacle = rules.lifeCycle.enabled ? obstacleToLife(rules) : std::nullopt) {
        return problem(parameterOf<&LifeCycle::enabled>(), "true", *obstacle);
    }
    if (const auto obstacle = rules.method == Method::Precise ? obstacleToPrecision(rules) : std::nullopt) {
        return problem(parameterOf<&Rules::method>(), "\"precise\"", *obstacle);
    }
    if (const auto obstacle = rules.collisions != Collisions::Pass ? obstacleToCollisions(rules) : std::nullopt) {
        return problem(parameterOf<&Rules::collisions>(), "not \"pass\"", *obstacle);
    }
    return std::nullopt;
}

void checkMasses(const World& world) {
    const std::vector<float>& masses = world.particles.mass;
    const auto massless = static_cast<std::size_t>(std::ranges::count(masses, 0.0F));
    if (massless > 0 && world.rules.law != Law::None) {
        throw InvalidValue("a particle has no mass, but needs one unless interaction.law is none");
    }
    if (world.rules.method == Method::Precise && masses.size() - massless > kMaxPreciseBodies) {
        throw InvalidValue(fmt::format("{} bodies have mass, but the limit of the precise solver is {}: set "
                                       "solver.method to auto",
                                       masses.size() - massless, kMaxPreciseBodies));
    }
}

template <auto Min, auto Max>
std::optional<Problem> checkOrder(const Recipe& recipe) {
    if (recipe.*Min <= recipe.*Max) {
        return std::nullopt;
    }
    return Problem{std::string(parameterOf<Max>().key), fmt::format("is {}, but must be at least {}, which is {}",
                                                                    recipe.*Max, parameterOf<Min>().key, recipe.*Min)};
}

void refuse(const std::optional<Problem>& problem) {
    if (problem) {
        throw InvalidValue(problem->message());
    }
}

} // namespace

std::string describeLimits(Range limits) {
    if (limits.max < kLargestNumber) {
        return fmt::format("from {} to {}", limits.min, limits.max);
    }
    if (limits.min == kSmallestPositive) {
        return "above 0";
    }
    return limits.min > -kLargestNumber ? fmt::format("{} or more", limits.min) : "a finite number";
}

std::string describeRefusal(double value, Range limits) {
    const bool overflows = std::isfinite(value) && std::abs(value) > kLargestNumber && limits.max == kLargestNumber;
    if (overflows || (value > 0.0 && value < kSmallestPositive)) {
        return fmt::format("is {}, but single precision holds sizes from {:.1e} to {:.1e}", value, kSmallestPositive,
                           kLargestNumber);
    }
    if (!std::isfinite(value) && limits.min > -kLargestNumber) {
        return fmt::format("is {}, but must be finite and {}", value, describeLimits(limits));
    }
    return fmt::format("is {}, but must be {}", value, describeLimits(limits));
}

std::string listChoices(std::span<const std::string_view> choices, std::string_view conjunction) {
    std::string list;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) {
            list += index + 1 == choices.size() ? fmt::format(" {} ", conjunction) : ", ";
        }
        list += choices[index];
    }
    return list;
}

std::optional<Problem> findProblem(const Rules& rules) {
    if (auto problem = checkLimits(rules)) {
        return problem;
    }
    if (auto problem = checkTypes(rules)) {
        return problem;
    }
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (auto problem = checkMatrix(rules, parameter)) {
            return problem;
        }
    }
    if (auto problem = checkReactions(rules)) {
        return problem;
    }
    if (auto problem = checkObstacles(rules)) {
        return problem;
    }
    if (auto problem = checkLimits(rules.lifeCycle)) {
        return problem;
    }
    return checkRanges(rules);
}

std::optional<Problem> findProblem(const Recipe& recipe) {
    for (const auto check :
         {checkLimits<Recipe>, checkOrder<&Recipe::massMin, &Recipe::massMax>,
          checkOrder<&Recipe::eqDistMin, &Recipe::eqDistMax>, checkOrder<&Recipe::exponentMin, &Recipe::exponentMax>,
          checkOrder<&Recipe::lifetimeMin, &Recipe::lifetimeMax>,
          checkOrder<&Recipe::productsMin, &Recipe::productsMax>}) {
        if (auto problem = check(recipe)) {
            return problem;
        }
    }
    if (recipe.law != Recipe{}.law && recipe.kind != RecipeKind::Ecosystem) {
        return Problem{std::string(parameterOf<&Recipe::law>().key),
                       fmt::format("is \"{}\", but only the ecosystem recipe has a choice of law",
                                   choiceName<&Recipe::law>(recipe.law))};
    }
    return std::nullopt;
}

std::optional<Problem> findProblem(const Scene& scene) {
    if (scene.seed > kMaxSeed) {
        return Problem{"seed", fmt::format("is {}, but must be from 0 to {}", scene.seed, kMaxSeed)};
    }
    if (auto problem = findProblem(scene.rules)) {
        return problem;
    }
    if (auto problem = checkLimits(scene.view)) {
        return problem;
    }
    for (const TypePair cell : scene.locked) {
        if (std::max(cell.row, cell.column) >= scene.rules.types.size()) {
            return Problem{"interaction.locked", fmt::format("has the cell [{}, {}], but types count from 0 to {}",
                                                             cell.row, cell.column, scene.rules.types.size() - 1)};
        }
    }
    return scene.recipe ? findProblem(*scene.recipe) : std::nullopt;
}

void validate(const Rules& rules) {
    refuse(findProblem(rules));
}

void validate(const Recipe& recipe) {
    refuse(findProblem(recipe));
}

void validate(const Scene& scene) {
    refuse(findProblem(scene));
}

void validate(const World& world) {
    validate(world.rules);
    const Particles& particles = world.particles;
    forEachColumn([&](auto column) {
        if ((particles.*column).size() != particles.size()) {
            throw InvalidValue("the particles' arrays differ in length");
        }
    });
    if (particles.size() > kMaxParticles) {
        throw InvalidValue(
            fmt::format("the world has {} particles, but the limit is {}", particles.size(), kMaxParticles));
    }
    checkMasses(world);
    TypeIndex highest = 0;
    for (const TypeIndex type : particles.type) {
        highest = std::max(highest, type);
    }
    if (highest >= world.rules.types.size()) {
        throw InvalidValue(
            fmt::format("a particle has type {}, but there are {} types", highest, world.rules.types.size()));
    }
    Membership needed = 0;
    for (const Membership owner : particles.creature) {
        needed = std::max(needed, owner < kDust ? owner + 1 : 0);
    }
    if (needed > world.ecosystem.living.size()) {
        throw InvalidValue(
            fmt::format("a particle is in creature {}, but {} are alive", needed, world.ecosystem.living.size()));
    }
}

} // namespace corpuscle

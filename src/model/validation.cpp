#include "model/validation.hpp"

#include "model/bodies.hpp"
#include "model/genome.hpp"
#include "model/land/content.hpp"
#include "model/needs.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"

#include <fmt/core.h>

#include <cmath>

namespace corpuscle {
namespace {

std::optional<Problem> firstOf(std::initializer_list<std::optional<Problem>> problems) {
    const auto* const found = std::ranges::find_if(problems, [](const auto& problem) { return problem.has_value(); });
    return found == problems.end() ? std::nullopt : *found;
}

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

std::optional<Problem> checkNeeds(const FeatureInfo& info, const Rules& rules) {
    const Need* need = info.isOn != nullptr && info.isOn(rules) ? unmetNeed(info.feature, rules) : nullptr;
    if (need == nullptr) {
        return std::nullopt;
    }
    return Problem{std::string(info.keys),
                   fmt::format("is {}, but {}: set {}", info.value, need->reason, need->remedy)};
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
    if (auto problem = firstOf({checkIsType(rules, "from", reaction.from),
                                checkIsType(rules, "near", reaction.neighbour.value_or(0)),
                                checkProducts(rules, reaction.products), checkLimits(reaction)})) {
        return problem;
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

std::optional<Problem> checkStroke(const Stroke& stroke) {
    if (stroke.points.empty() || stroke.points.size() > kMaxStrokePoints) {
        return Problem{"points", fmt::format("has {} entries, but must have from 1 to the limit of {}",
                                             stroke.points.size(), kMaxStrokePoints)};
    }
    for (std::size_t index = 0; index < stroke.points.size(); ++index) {
        for (const double value : {stroke.points[index].x, stroke.points[index].y}) {
            if (!kAnyNumber.contains(value)) {
                return Problem{fmt::format("points[{}]", index), describeRefusal(value, kAnyNumber)};
            }
        }
    }
    return checkLimits(stroke);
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
    return firstOf({checkProducts(rules, type.products),
                    type.mass == 0.0 ? checkNeeds(infoOf(Feature::TestParticles), rules) : std::nullopt,
                    checkLimits(type), checkLimits(type.spawn)});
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

void checkMasses(const World& world) {
    const std::vector<float>& masses = world.particles.mass;
    const auto massless = static_cast<std::size_t>(std::ranges::count(masses, 0.0F));
    if (massless > 0 && world.rules.law != Law::None) {
        throw InvalidValue("a particle has no mass, but needs one unless interaction.law is none");
    }
    if (keepsAllDigits(world.rules) && masses.size() - massless > kMaxPreciseBodies) {
        throw InvalidValue(fmt::format("{} bodies have mass, but the limit of the precise solver is {}: set "
                                       "solver.method to auto",
                                       masses.size() - massless, kMaxPreciseBodies));
    }
}

constexpr Range kTurns{-7.0, 7.0}; ///< In radians.

void checkIndividual(const Individual& one, const World& world) {
    if (one.founder == 0 || one.founder > one.family || one.family > one.id || one.parent >= one.id ||
        one.generation >= one.id || (one.parent == 0) != (one.generation == 0)) {
        throw Error(fmt::format("creature {} has an impossible ancestry", one.id));
    }
    if (one.born > world.step) {
        throw Error(
            fmt::format("creature {} is born at step {}, but the world is at {}", one.id, one.born, world.step));
    }
    const Situation& situation = one.situation;
    if (!kTurns.contains(situation.heading) || !kTurns.contains(situation.turn) || !kTurns.contains(situation.pitch) ||
        !kTurns.contains(situation.climb) || situation.bittenAt > world.step) {
        throw Error(fmt::format("creature {} has an impossible heading, turn or bite", one.id));
    }
    if (const Gene* gene = faultyGeneOf(one.genome)) {
        throw Error(fmt::format("creature {} needs its {} {}", one.id, gene->name, describeLimits(gene->limits)));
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

std::optional<Problem> findProblem(std::span<const Stroke> land) {
    if (land.size() > kMaxStrokes) {
        return Problem{"land", fmt::format("has {} strokes, but the limit is {}", land.size(), kMaxStrokes)};
    }
    std::size_t points = 0;
    for (std::size_t index = 0; index < land.size(); ++index) {
        if (const auto problem = checkStroke(land[index])) {
            return Problem{fmt::format("land[{}].{}", index, problem->key), problem->reason};
        }
        points += land[index].points.size();
    }
    if (points > kMaxLandPoints) {
        return Problem{"land", fmt::format("has {} points in all, but the limit is {}", points, kMaxLandPoints)};
    }
    return std::nullopt;
}

std::optional<Problem> findProblem(const Rules& rules) {
    if (auto problem =
            firstOf({checkLimits(rules), checkLimits(rules.lifeCycle), checkTypes(rules), checkReactions(rules),
                     rules.land.empty() ? std::nullopt : rules.land.content()->problem})) {
        return problem;
    }
    for (const MatrixParameter& parameter : matrixParameters()) {
        if (auto problem = checkMatrix(rules, parameter)) {
            return problem;
        }
    }
    for (const FeatureInfo& info : features()) {
        if (auto problem = checkNeeds(info, rules)) {
            return problem;
        }
    }
    return std::nullopt;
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
    if (recipe.law != Recipe{}.law && recipe.kind != RecipeKind::Ecosystem && recipe.kind != RecipeKind::FoodWeb) {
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
    if (auto problem = firstOf({findProblem(scene.rules), checkLimits(scene.view)})) {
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
        if (column.isIn(particles) && column.of(particles).size() != particles.size()) {
            throw InvalidValue(fmt::format("the particles' arrays differ in length: id has {} entries, and {} has {}",
                                           particles.size(), column.name, column.of(particles).size()));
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

void validateAsSaved(const World& world) {
    validate(world);
    const Ecosystem& ecosystem = world.ecosystem;
    if (world.step > kMaxSeed) {
        throw Error(fmt::format("the step is {}, but the limit is {}", world.step, kMaxSeed));
    }
    if (ecosystem.nextId == 0 || ecosystem.nextId > kMaxSeed) {
        throw Error(fmt::format("the next creature's id is {}, but must be from 1 to {}", ecosystem.nextId, kMaxSeed));
    }
    CreatureId previous = 0;
    for (const Individual& one : ecosystem.living) {
        if (one.id <= previous || one.id >= ecosystem.nextId) {
            throw Error(
                fmt::format("a creature's id is {}, but must be above the one before, {}, and below the next, {}",
                            one.id, previous, ecosystem.nextId));
        }
        checkIndividual(one, world);
        previous = one.id;
    }
    for (const Ending& ending : ecosystem.ended) {
        if (ending.step > world.step || ending.fate == Fate::Lives || ending.fate > Fate::Killed ||
            !kTurns.contains(ending.heading) ||
            !kAnyNumber.contains(std::abs(ending.x) + std::abs(ending.y) + std::abs(ending.z) +
                                 std::abs(ending.halfLength) + std::abs(ending.halfWidth))) {
            throw Error(fmt::format("creature {} has an impossible ending", ending.id));
        }
    }
    const Particles& all = world.particles;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto [position, velocity, mass] = bodyAt(all, i);
        if (!std::isfinite(position.x + position.y + position.z + velocity.x + velocity.y + velocity.z + mass) ||
            (mass != 0.0 && !kPositive.contains(all.mass[i]))) {
            throw Error(
                fmt::format("particle {} needs a finite position and velocity, and a mass of 0 or more", all.id[i]));
        }
        if (all.id[i] >= world.nextId) {
            throw Error(fmt::format("a particle's id is {}, but the next id is {}", all.id[i], world.nextId));
        }
    }
    std::vector<ParticleId> ids = all.id;
    std::ranges::sort(ids);
    if (const auto twin = std::ranges::adjacent_find(ids); twin != ids.end()) {
        throw Error(fmt::format("two particles have the id {}", *twin));
    }
}

} // namespace corpuscle

#include "edits/scene_edits.hpp"

#include "edits/guests.hpp"
#include "model/bodies.hpp"
#include "model/obstacles.hpp"
#include "model/parameters.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "recipes/population.hpp"
#include "recipes/recipes.hpp"
#include "step/life/dust.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

void keepCoresInsideRanges(Rules& rules, const Rules& before) {
    const bool rangeWasMoved = rules.rMax != before.rMax;
    constexpr double kLargestCoreShare = 0.95;
    for (std::size_t row = 0; row < rules.types.size(); ++row) {
        for (std::size_t column = 0; column < rules.types.size(); ++column) {
            double& core = rules.rMin(row, column);
            double& range = rules.rMax(row, column);
            if (core < range) {
                continue;
            }
            if (rangeWasMoved && range > 0.0) {
                core = toFourDigits(range * kLargestCoreShare);
            } else {
                range = kPositive.clamp(toFourDigits(core / kLargestCoreShare));
            }
        }
    }
}

/// The g at which the world would fall in on itself in a couple of hundred steps.
double noticeableGravity(const Rules& rules) {
    double mass = 0.0;
    for (const ParticleType& type : rules.types) {
        mass += type.mass * static_cast<double>(std::max<std::size_t>(type.spawn.count, 1));
    }
    const double radius = std::min(rules.width, rules.height) / 2.0;
    const double time = 200.0 * rules.dt;
    return kPositive.clamp(toFourDigits(radius * radius * radius / (mass * time * time)));
}

bool isUnset(const Rules& rules, Matrix Rules::* member) {
    return rules.*member == Matrix(rules.types.size(), matrixParameterOf(member).initial);
}

void addVariation(Rules& rules, Random random) {
    const std::size_t added = rules.types.size();
    // A lone body, such as a sun, is no model for a crowd.
    std::size_t model = random.below(added);
    model = rules.types[model].spawn.count > 1 ? model : added - 1;
    for (const TypeSet guests = guestTypes(rules); model > 0 && guests[model];) { // Nor is a guest.
        --model;
    }
    ParticleType type = rules.types[model];
    const ParticleType fresh = nextDefaultType(rules);
    type.name = fresh.name;
    type.color = fresh.color;
    addType(rules, type);

    for (std::size_t other = 0; other <= added; ++other) {
        const std::size_t a = random.below(added);
        const std::size_t b = random.below(added);
        const double factor = random.uniform(0.75, 1.25);
        for (const MatrixParameter& parameter : matrixParameters()) {
            Matrix& matrix = rules.*parameter.member;
            matrix(other, added) = parameter.limits.clamp(toFourDigits(factor * matrix(a, b)));
            matrix(added, other) = parameter.limits.clamp(toFourDigits(factor * matrix(b, a)));
        }
    }
}

std::optional<std::string> resolveRangeConflicts(Rules& rules, const Rules& before) {
    if (!hasUnlimitedRange(rules)) {
        if (rules.method != Method::Tree || rules.law == Law::None) {
            return std::nullopt;
        }
        rules.method = Method::Auto;
        return "The tree serves only unlimited ranges, so the solver is auto.";
    }
    const std::string cause = rules.g != 0.0 ? "Gravity" : "Unlimited reach";
    if (rules.method == Method::Grid) {
        rules.method = Method::Auto;
        if (rules.boundary != Boundary::Wrap) {
            return cause + " cannot run on the grid, so the solver is auto.";
        }
    }
    if (rules.boundary == Boundary::Wrap) {
        const bool wasWrapped = before.boundary == Boundary::Wrap;
        rules.boundary = wasWrapped ? Boundary::Bounce : before.boundary;
        return cause + (wasWrapped ? " has no meaning in a wrapped world, so the boundary is now bounce."
                                   : " has no meaning in a wrapped world. Turn it off first.");
    }
    return std::nullopt;
}

/// Choosing the precise solver clears its way, and any other change that is in its way turns it off.
std::optional<std::string> resolvePrecision(Rules& rules, const Rules& before) {
    if (rules.method != Method::Precise) {
        return std::nullopt;
    }
    std::size_t bodies = 0;
    for (const ParticleType& type : rules.types) {
        bodies += type.mass > 0.0 ? type.spawn.count : 0;
    }
    if (bodies > kMaxPreciseBodies) {
        rules.method = Method::Auto;
        return fmt::format("The solver is auto, since the limit of the precise one is {} bodies with mass.",
                           kMaxPreciseBodies);
    }
    const std::optional<Obstacle> obstacle = obstacleToPrecision(rules);
    if (!obstacle) {
        return std::nullopt;
    }
    if (before.method == Method::Precise || rules.law != Law::None) {
        rules.method = Method::Auto;
        return fmt::format("The solver is auto, since {}.", obstacle->reason);
    }
    rules.boundary = Boundary::Open;
    rules.drag = rules.maxSpeed = 0.0;
    return "For the precise solver, the world is now open, with no drag and no speed limit.";
}

std::optional<std::string> resolveCollisions(Rules& rules, const Rules& /*before*/) {
    const auto obstacle = rules.collisions != Collisions::Pass ? obstacleToCollisions(rules) : std::nullopt;
    if (!obstacle) {
        return std::nullopt;
    }
    rules.collisions = Collisions::Pass;
    return fmt::format("Collisions are off, since {}.", obstacle->reason);
}

std::optional<std::string> resolveTestParticles(Rules& rules, const Rules& /*before*/) {
    std::optional<std::string> note;
    for (ParticleType& type : rules.types) {
        if (type.mass == 0.0 && rules.law != Law::None) {
            type.mass = ParticleType{}.mass;
            note = "Only gravity alone can move particles without mass, so those now have one.";
        }
    }
    return note;
}

std::optional<std::string> resolveLife(Rules& rules, const Rules& /*before*/) {
    const auto obstacle = rules.lifeCycle.enabled ? obstacleToLife(rules) : std::nullopt;
    if (!obstacle) {
        return std::nullopt;
    }
    rules.lifeCycle.enabled = false;
    return fmt::format("The life cycle is off, since {}.", obstacle->reason);
}

/// A world of unlimited range is tuned to be one body, so it keeps only its types' names and colours, and its table.
void moveIntoEcosystem(Scene& scene) {
    const Rules& own = scene.rules;
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.types = own.types.size();
    recipe.particles = std::max(recipe.particles, spawnCount(own));
    Scene model = makeScene(recipe, scene.seed);
    for (std::size_t type = 0; type < own.types.size(); ++type) {
        model.rules.types[type].name = own.types[type].name;
        model.rules.types[type].color = own.types[type].color;
    }
    if (const double strongest = std::ranges::max(own.strength); own.law == Law::Lattice && strongest > 0.0) {
        model.rules.attraction = own.attraction;
        model.rules.eqDist = own.eqDist;
        std::ranges::transform(own.strength, model.rules.strength.begin(), [&](double strength) {
            return toFourDigits(strength / strongest * recipe.strengthMax);
        });
    }
    model.rules.lifeCycle = own.lifeCycle;
    model.rules.lifeCycle.enabled = true;
    scene.rules = model.rules;
    scene.view = model.view;
}

} // namespace

std::optional<std::string> resolveConflicts(Rules& rules, const Rules& before) {
    if (rules.law == Law::Tent) {
        keepCoresInsideRanges(rules, before);
    }
    std::optional<std::string> notes;
    for (const auto resolve :
         {resolvePrecision, resolveRangeConflicts, resolveCollisions, resolveTestParticles, resolveLife}) {
        if (const auto note = resolve(rules, before)) {
            notes = notes ? *notes + " " + *note : *note;
        }
    }
    return notes;
}

std::optional<std::string> ConflictResolver::resolve(Rules& rules, const Rules& before) {
    const Boundary asked = rules.boundary;
    std::optional<std::string> note = resolveConflicts(rules, before);
    owesWrap_ =
        asked == before.boundary && rules.boundary == Boundary::Bounce && (owesWrap_ || asked == Boundary::Wrap);
    if (owesWrap_ && hasUnlimitedRange(before) && !hasUnlimitedRange(rules)) {
        rules.boundary = Boundary::Wrap;
        note = "The world wraps again.";
    }
    return note;
}

std::string bringToLife(Scene& scene) {
    Rules& rules = scene.rules;
    if (rules.law == Law::None || hasUnlimitedPairLaw(rules)) {
        const bool hasTable = rules.law != Law::None;
        moveIntoEcosystem(scene);
        return hasTable ? "Give it an ecosystem's reach and room" : "Give it an ecosystem's forces and room";
    }
    std::vector<std::string_view> changes;
    if (rules.law != Law::Lattice && rules.law != Law::Tent) {
        changeLaw(rules, Law::Tent);
        changes.emplace_back("the tent law");
    }
    if (rules.boundary == Boundary::Open || rules.boundary == Boundary::Respawn) {
        // Until now the size only framed the start, and creatures need about half a square core for each particle.
        const double side =
            kAnyNumber.clamp(toFourDigits(lifeCore(rules) * std::sqrt(0.5 * static_cast<double>(spawnCount(rules)))));
        rules.width = std::max(rules.width, side);
        rules.height = std::max(rules.height, side);
        rules.boundary = rules.g != 0.0 ? Boundary::Bounce : Boundary::Wrap;
        changes.emplace_back(rules.g != 0.0 ? "walls" : "wrapped edges");
    }
    if (rules.collisions == Collisions::Merge) {
        rules.collisions = Collisions::Pass;
        changes.emplace_back("particles that do not merge");
    }
    rules.lifeCycle.enabled = true;
    return "Give it " + listChoices(changes, "and");
}

void changeLaw(Rules& rules, Law law) {
    // The lattice law's forces are about as large as its strengths, and the others' are about 1.
    const auto unitOf = [&](Law of) {
        const double strongest = *std::ranges::max_element(rules.strength);
        return (of == Law::Lattice || of == Law::None) && strongest > 0.0 ? strongest : 1.0;
    };
    rules.gain = kNotNegative.clamp(toFourDigits(rules.gain * unitOf(rules.law) / unitOf(law)));

    // A file gives only its own law's distances, and they are the best guide to the other's.
    if (rules.law == Law::Flat && law != Law::Flat && isUnset(rules, &Rules::rMin) && !isUnset(rules, &Rules::rMax)) {
        std::ranges::transform(rules.rMax, rules.rMin.begin(), [](double range) { return toFourDigits(range / 3.0); });
    }
    if (law == Law::Lattice && isUnset(rules, &Rules::eqDist)) {
        std::ranges::transform(rules.rMin, rules.eqDist.begin(), [](double core) { return kPositive.clamp(core); });
    } else if (rules.law == Law::Lattice && isUnset(rules, &Rules::rMax)) {
        rules.rMin = rules.eqDist;
        std::ranges::transform(rules.eqDist, rules.rMax.begin(),
                               [](double core) { return kPositive.clamp(3.0 * core); });
    }
    if (law == Law::Lattice && rules.reach == 0.0 && rules.boundary == Boundary::Wrap) {
        rules.reach = kUsualReach;
    }
    if (law == Law::None && rules.g == 0.0) {
        rules.g = noticeableGravity(rules);
    }
    rules.law = law;
}

double resizeWorld(Scene& scene, std::size_t count) {
    const Rules before = scene.rules;
    const double stretch = resizePopulation(scene, count);
    takeBackGuestsShare(scene.rules, before);
    return stretch;
}

void resizeTypes(Scene& scene, std::size_t count) {
    Rules& rules = scene.rules;
    const Rules before = rules;
    while (rules.types.size() > count) {
        removeType(scene, static_cast<TypeIndex>(rules.types.size() - 1));
    }
    while (rules.types.size() < count) {
        addVariation(rules, Random(scene.seed, 0, rules.types.size(), Purpose::User));
    }
    shareCount(rules, spawnCount(before));
    takeBackGuestsShare(rules, before);
    if (scene.recipe) {
        scene.recipe->types = count;
    }
}

void removeType(Scene& scene, TypeIndex type) {
    removeType(scene.rules, type);
    std::erase_if(scene.locked, [type](TypePair cell) { return cell.row == type || cell.column == type; });
    for (TypePair& cell : scene.locked) {
        cell = {static_cast<TypeIndex>(cell.row - (cell.row > type ? 1 : 0)),
                static_cast<TypeIndex>(cell.column - (cell.column > type ? 1 : 0))};
    }
    if (scene.recipe) {
        scene.recipe->types = scene.rules.types.size();
    }
}

Scene newRules(const Scene& current, const Recipe& recipe, std::uint64_t seed) {
    Scene scene = makeScene(recipe, seed);
    keepLockedCells(current, scene);
    resolveConflicts(scene.rules, current.rules);
    return scene;
}

Recipe recipeOf(const Scene& scene) {
    if (scene.recipe) {
        return *scene.recipe;
    }
    if (scene.rules.lifeCycle.enabled) {
        Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
        recipe.law = scene.rules.law;
        return recipe;
    }
    if (!scene.rules.reactions.empty()) {
        return usualRecipe(RecipeKind::Chemistry);
    }
    if (scene.rules.law == Law::None) {
        return usualRecipe(scene.rules.method == Method::Precise ? RecipeKind::Orbits : RecipeKind::Planets);
    }
    if (scene.rules.law != Law::Lattice) {
        return usualRecipe(RecipeKind::Life);
    }
    return usualRecipe(hasUnlimitedPairLaw(scene.rules) ? RecipeKind::Classic : RecipeKind::Colony);
}

void applyPalette(Rules& rules, const Palette& palette) {
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        rules.types[type].color = palette.colorOf(type);
    }
}

} // namespace corpuscle

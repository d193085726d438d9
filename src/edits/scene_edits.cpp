#include "edits/scene_edits.hpp"

#include "edits/guests.hpp"
#include "model/bodies.hpp"
#include "model/parameters.hpp"
#include "model/physique.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/space.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "recipes/landforms.hpp"
#include "recipes/population.hpp"
#include "recipes/recipes.hpp"
#include "text/quantities.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    model.rules.land = stretched(own.land, model.rules.width / own.width);
    scene.rules = model.rules;
    scene.view = model.view;
}

} // namespace

std::optional<std::string> resolveConflicts(Rules& rules, const Rules& before) {
    if (rules.law == Law::Tent) {
        keepCoresInsideRanges(rules, before);
    }
    std::vector<std::string> notes;
    std::size_t bodies = 0;
    for (const ParticleType& type : rules.types) {
        bodies += type.mass > 0.0 ? type.spawn.count : 0;
    }
    if (keepsAllDigits(rules) && bodies > kMaxPreciseBodies) {
        rules.method = Method::Auto;
        notes.push_back(fmt::format("The precise solver is off, since its limit is {} bodies.", kMaxPreciseBodies));
    }
    for (const FeatureInfo& info : features()) {
        const Need* need = info.isOn != nullptr && info.isOn(rules) ? unmetNeed(info.feature, rules) : nullptr;
        if (need == nullptr) {
            continue;
        }
        if (const std::string gains = info.isOn(before) ? "" : meetNeeds(info.feature, rules); !gains.empty()) {
            notes.push_back(fmt::format("{} needs {}, so the world now has that.", info.name, gains));
        } else {
            info.turnOff(rules, before);
            notes.push_back(fmt::format("{} is off, since {}.", info.name, need->reason));
        }
    }
    return notes.empty() ? std::nullopt : std::optional(fmt::format("{}", fmt::join(notes, " ")));
}

std::optional<std::string> ConflictResolver::resolve(Rules& rules, const Rules& before) {
    const Boundary asked = rules.boundary;
    Rules earlier = before;
    const auto giveBack = [&](Yielded& yielded, Matrix Rules::* member, Matrix Rules::* other) {
        const bool isUntouched = rules.*member == before.*member && before.*member == yielded.left;
        if (!isUntouched) {
            yielded.own = rules.*member;
        } else if (rules.*other != earlier.*other) {
            earlier.*member = rules.*member = yielded.own;
        }
    };
    giveBack(cores_, &Rules::rMin, &Rules::rMax);
    giveBack(ranges_, &Rules::rMax, &Rules::rMin);
    std::optional<std::string> note = resolveConflicts(rules, earlier);
    cores_.left = rules.rMin;
    ranges_.left = rules.rMax;
    owesWrap = asked == before.boundary && rules.boundary == Boundary::Bounce && (owesWrap || asked == Boundary::Wrap);
    if (owesWrap && hasUnlimitedRange(before) && !hasUnlimitedRange(rules)) {
        rules.boundary = Boundary::Wrap;
        note = "The world wraps again.";
    }
    return note;
}

std::optional<std::string> meetNeed(Scene& scene, const Need& need) {
    std::string gains = meetNeeds(need.feature, scene.rules);
    if (need.feature == Feature::LifeCycle) {
        if (gains.empty()) {
            gains = scene.rules.law == Law::None ? "an ecosystem's forces and room" : "an ecosystem's reach and room";
            moveIntoEcosystem(scene);
        }
        scene.rules.lifeCycle.enabled = true;
    }
    return gains.empty() ? std::nullopt : std::optional("Give it " + gains);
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

namespace {

Recipe recipeMostLike(const Scene& scene) {
    if (scene.rules.lifeCycle.enabled) {
        Recipe recipe = usualRecipe(hasFoodWeb(scene.rules) ? RecipeKind::FoodWeb : RecipeKind::Ecosystem);
        recipe.law = scene.rules.law;
        return recipe;
    }
    if (!scene.rules.reactions.empty()) {
        return usualRecipe(RecipeKind::Chemistry);
    }
    if (scene.rules.law == Law::None) {
        return usualRecipe(keepsAllDigits(scene.rules) ? RecipeKind::Orbits : RecipeKind::Planets);
    }
    if (scene.rules.law != Law::Lattice) {
        return usualRecipe(RecipeKind::Life);
    }
    return usualRecipe(hasUnlimitedPairLaw(scene.rules) ? RecipeKind::Classic : RecipeKind::Colony);
}

} // namespace

Recipe recipeOf(const Scene& scene) {
    Recipe recipe = scene.recipe ? *scene.recipe : recipeMostLike(scene);
    recipe.dimensions = axesOf(scene.rules);
    return recipe;
}

Parameter<Rules> gravityFor(const Scene& scene) {
    constexpr double kSeconds = 2.0;
    Parameter<Rules> gravity = parameterOf<&Rules::g>();
    const Rules& rules = scene.rules;
    double mass = 0.0;
    double drag = 0.0; // Times the mass.
    for (const ParticleType& type : rules.types) {
        const double own = type.mass * static_cast<double>(type.spawn.count);
        mass += own;
        drag += own > 0.0 ? own * dragRate(rules, type, type.mass) : 0.0;
    }
    if (rules.law != Law::None && mass > 0.0) {
        const double time = kSeconds * scene.view.stepsPerSecond * rules.dt;
        const double radius = std::max(rules.width, rules.height) / 2.0;
        const double pull = radius * (drag / mass / time + 1.0 / (time * time)); // The acceleration that it takes.
        gravity.slider = {0.0, toFourDigits(std::clamp(pull * radius * radius / mass, 1e-30, 1e30))};
        gravity.logarithmic = false;
    } else if (const View& view = scene.view; view.metres > 0.0 && view.seconds > 0.0 && view.kilograms > 0.0) {
        const double natures =
            kNewtonsConstant * view.kilograms * view.seconds * view.seconds / std::pow(view.metres, 3.0);
        gravity.slider = {0.0, toFourDigits(kPositive.clamp(2.0 * natures))};
        gravity.logarithmic = false;
    }
    return gravity;
}

void applyPalette(Rules& rules, const Palette& palette) {
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        rules.types[type].color = palette.colorOf(type);
    }
}

} // namespace corpuscle

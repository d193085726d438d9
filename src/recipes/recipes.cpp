#include "recipes/recipes.hpp"

#include "model/geometry.hpp"
#include "model/law_change.hpp"
#include "model/palette.hpp"
#include "model/plan.hpp"
#include "model/portable_math.hpp"
#include "model/random.hpp"
#include "model/rounding.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"
#include "recipes/character.hpp"
#include "recipes/chemistry.hpp"
#include "recipes/depth.hpp"
#include "recipes/landforms.hpp"
#include "recipes/population.hpp"
#include "recipes/random_table.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// Splits `count` as evenly as it goes over the types from `first` on.
void shareOut(Rules& rules, std::size_t count, std::size_t first = 0) {
    const std::size_t types = rules.types.size() - first;
    for (std::size_t index = 0; index < types; ++index) {
        rules.types[first + index].spawn.count = count / types + (index < count % types ? 1 : 0);
    }
}

void makeColony(Scene& scene) {
    Rules& rules = scene.rules;
    rules.width = rules.height = 1400.0;
    rules.boundary = Boundary::Wrap;
    rules.dt = 1.0;
    rules.drag = 0.02;
    rules.density = 0.08;
    rules.softening = 4.0;
    rules.maxSpeed = 3.0;
    rules.reach = kUsualReach;
    rules.asymmetry = 0.4;
    scene.view.stepsPerSecond = 200.0;
}

void makeClassic(Scene& scene) {
    Rules& rules = scene.rules;
    rules.width = rules.height = 200.0;
    rules.boundary = Boundary::Bounce;
    rules.dt = 0.0667;
    rules.drag = 0.01;
    rules.density = 0.08;
    rules.softening = 1.0;
    rules.maxSpeed = 10.0;
    rules.asymmetry = 0.0;
    scene.view = {.stepsPerSecond = 900.0, .dotSize = 0.6};
}

void makeOrganism(Scene& scene) {
    makeClassic(scene);
    Rules& rules = scene.rules;
    rules.boundary = Boundary::Open;
    rules.dt = 0.25;
    rules.drag = 0.03;
    rules.maxSpeed = 4.0;
    scene.view = {.stepsPerSecond = 240.0, .follow = true, .dotSize = 0.1};
}

void makeLife(Scene& scene) {
    Rules& rules = scene.rules;
    rules.width = rules.height = 1600.0;
    rules.boundary = Boundary::Wrap;
    rules.law = Law::Tent;
    rules.dt = 0.3;
    rules.density = 0.08;
    constexpr double kStepsToHalveSpeed = 3.0;
    rules.drag = toFourDigits(std::numbers::ln2 / (kStepsToHalveSpeed * rules.dt) / (2.0 * radiusOf(rules, 1.0)));
    rules.softening = 4.0;
    rules.maxSpeed = 40.0;
    rules.reach = kUsualReach;
    std::ranges::fill(rules.rMin, 24.0);
    std::ranges::fill(rules.rMax, 80.0);
    scene.view = {.stepsPerSecond = 60.0, .dotSize = 1.2};
}

void makeChemistry(Scene& scene) {
    makeLife(scene);
    Rules& rules = scene.rules;
    rules.width = rules.height = 1400.0;
    for (std::size_t type = 0; type < rules.types.size();
         ++type) { // A type that repels itself sets into a still lattice.
        rules.attraction(type, type) = toFourDigits(0.1 + 0.5 * std::abs(rules.attraction(type, type)));
    }
    Random random(scene.seed, 0, 0, Purpose::RecipeReaction);
    drawCycles(rules, random);
}

void makeEcosystem(Scene& scene) {
    const Recipe recipe = scene.recipe.value_or(Recipe{});
    makeColony(scene);
    Rules& rules = scene.rules;
    rules.width = rules.height = 1300.0;
    rules.maxSpeed = 1.4;
    rules.reach = 4.0;
    rules.asymmetry = 0.8;
    rules.law = recipe.law;
    rules.lifeCycle.enabled = true;
    if (rules.law == Law::Tent) {
        // Its forces are far larger, so a step is shorter. Drag and the speed limit do as much in one as before.
        rules.dt = 0.15;
        rules.drag = toFourDigits(rules.drag / rules.dt);
        rules.maxSpeed = toFourDigits(rules.maxSpeed / rules.dt);
        rules.repulsion = 2.0;
    }
    drawBodyPlan(rules, recipe, scene.seed);
}

void makeFoodWeb(Scene& scene) {
    makeEcosystem(scene);
    scene.rules.width = 2750.0;
    scene.rules.height = 1833.0;
    drawCharacter(scene);
}

/// Sets up gravity alone, and puts the first type at the centre with `mass` in all, unless it is the only type.
/// Returns the index of the first type that orbits it.
std::size_t placeCentre(Scene& scene, const char* name, double mass, Spawn spawn) {
    Rules& rules = scene.rules;
    rules.law = Law::None;
    rules.reach = kUsualReach;
    if (rules.types.size() == 1) {
        return 0;
    }
    const std::size_t count = spawnCount(rules);
    spawn.pattern = Pattern::Point;
    rules.types.front() = {
        .name = name, .color = colorFromHex(0xffd98a), .mass = mass / static_cast<double>(spawn.count), .spawn = spawn};
    shareOut(rules, count - spawn.count, 1);
    for (ParticleType& type : rules.types) {
        std::erase(type.products, TypeIndex{0});
    }
    return 1;
}

void makePlanets(Scene& scene) {
    Rules& rules = scene.rules;
    rules.width = rules.height = 1400.0;
    rules.boundary = Boundary::Respawn;
    rules.dt = 0.01;
    rules.density = 4.0;
    rules.softening = 20.0;
    rules.maxSpeed = 1000.0;
    rules.g = 60.0;
    for (std::size_t index = placeCentre(scene, "sun", 7000.0, {.count = 1}); index < rules.types.size(); ++index) {
        ParticleType& planet = rules.types[index];
        planet.mass = 10.0;
        planet.massSpread = 0.3;
        planet.spawn = {.count = planet.spawn.count, .pattern = Pattern::Disc, .radius = 400.0, .speed = 50.0};
    }
    scene.view = {.stepsPerSecond = 200.0, .span = 1100.0, .dotSize = 2.5, .trails = 0.35};
}

/// A cold disc that is a good deal lighter than its softened core winds its own clumps into arms.
void makeGalaxy(Scene& scene) {
    Rules& rules = scene.rules;
    Random random(scene.seed, 1, 0, Purpose::RecipeType);
    rules.width = rules.height = 1400.0;
    rules.boundary = Boundary::Open;
    rules.dt = 0.035;
    rules.density = 0.3;
    rules.softening = 30.0;
    rules.maxSpeed = 1000.0;
    rules.g = 60.0;
    constexpr double kCoreMass = 8000.0;
    constexpr std::size_t kCoreStars = 400; // One body of that mass would be drawn as a huge disc.
    const std::size_t discStars = spawnCount(rules) - kCoreStars;
    const double starMass = toFourDigits(kCoreMass * random.uniform(0.3, 0.45) / static_cast<double>(discStars));
    const double spin = random.below(2) == 0 ? 1.0 : -1.0;
    const std::size_t first = placeCentre(scene, "core", kCoreMass, {.count = kCoreStars, .speed = 30.0});
    for (std::size_t index = first; index < rules.types.size(); ++index) {
        // Old, warm stars lie inside, and young, blue ones outside.
        const double outward = static_cast<double>(index - first + 1) / static_cast<double>(rules.types.size() - first);
        ParticleType& star = rules.types[index];
        star.name = fmt::format("stars{}", index - first + 1);
        star.color = outward < 0.5 ? blend(colorFromHex(0xff7a45), colorFromHex(0xffd9a8), 2.0 * outward)
                                   : blend(colorFromHex(0xc4dcff), colorFromHex(0x4d8dff), 2.0 * outward - 1.0);
        star.mass = starMass;
        star.spawn = {.count = star.spawn.count,
                      .pattern = Pattern::Orbits,
                      .radius = toFourDigits(std::lerp(240.0, 620.0, outward)),
                      .spin = spin};
    }
    scene.view = {.stepsPerSecond = 60.0, .follow = true, .dotSize = 2.0, .glow = 1.6};
}

/// In AU, years and solar masses. Each planet has a type of its own, and any further particles are a belt of tests.
void makeOrbits(Scene& scene) {
    Rules& rules = scene.rules;
    const std::size_t count = scene.recipe.value_or(Recipe{}).particles;
    Random random(scene.seed, 1, 0, Purpose::RecipeType);
    rules.law = Law::None;
    rules.boundary = Boundary::Open;
    rules.method = Method::Precise;
    rules.dt = 0.002;
    rules.density = 15000.0;
    rules.g = 39.48;
    const bool hasBelt = count > rules.types.size();
    const double spacing = portable::pow(6.0, 1.0 / std::max(4.0, static_cast<double>(rules.types.size() - 1)));
    double distance = 0.5;
    for (std::size_t index = 0; index < rules.types.size(); ++index) {
        ParticleType& type = rules.types[index];
        type = {.name = type.name,
                .color = type.color,
                .spawn = {.count = index < count ? 1U : 0U, .pattern = Pattern::Point}};
        if (index == 0) {
            type.name = "star";
            type.color = colorFromHex(0xffd98a);
        } else if (hasBelt && index + 1 == rules.types.size()) {
            type.name = "belt";
            type.mass = 0.0;
            type.spawn = {
                .count = count - index, .pattern = Pattern::Ring, .radius = toFourDigits(distance), .spin = 1.0};
        } else {
            const double angle = random.angle();
            const Vec2 place = polar(distance, angle);
            const Vec2 velocity =
                polar(std::sqrt(rules.g / distance) * random.uniform(0.96, 1.04), angle + std::numbers::pi / 2.0);
            type.mass = toFourDigits(portable::pow(10.0, random.uniform(-6.5, -4.0)));
            type.spawn = {
                type.spawn.count,         Pattern::Point,          toFourDigits(place.x), toFourDigits(place.y), 0.0,
                toFourDigits(velocity.x), toFourDigits(velocity.y)};
            if (scene.recipe.value_or(Recipe{}).dimensions == 3) {
                type.spawn.vz =
                    toFourDigits(velocity.length() * Random(scene.seed, 1, index, Purpose::Lift).uniform(-0.2, 0.2));
            }
        }
        distance *= index > 0 ? spacing * random.uniform(0.97, 1.08) : 1.0;
    }
    if (hasBelt && rules.types.size() == 1) { // With no type to spare for a belt, the stars are a cluster.
        rules.types[0].mass = toFourDigits(1.0 / static_cast<double>(count));
        rules.types[0].spawn = {.count = count, .pattern = Pattern::Orbits, .radius = 1.0, .spin = 1.0};
        rules.method = Method::Auto;
    }
    rules.width = rules.height = toFourDigits(2.0 * std::max(distance, 1.0));
    scene.view = {.stepsPerSecond = 60.0, .trails = 1.0, .markerSize = 0.012};
}

} // namespace

bool drawsPairTable(RecipeKind kind) {
    return kind != RecipeKind::Planets && kind != RecipeKind::Galaxy && kind != RecipeKind::Orbits;
}

void keepLockedCells(const Scene& from, Scene& to) {
    for (const TypePair cell : from.locked) {
        if (std::max(cell.row, cell.column) >= to.rules.types.size()) {
            continue;
        }
        copyCell(from.rules, to.rules, cell);
        // Another law hides the core, which may then lie outside the range.
        double& range = to.rules.rMax(cell.row, cell.column);
        if (double& core = to.rules.rMin(cell.row, cell.column); to.rules.law == Law::Tent && core >= range) {
            core = toFourDigits(kTentCoreShare * range);
            range = std::max(range, kLeastTentRange);
        }
        std::erase(to.locked, cell);
        to.locked.push_back(cell);
    }
}

Recipe usualRecipe(RecipeKind kind) {
    switch (kind) {
    case RecipeKind::Colony:
        break;
    case RecipeKind::Classic:
        return {.kind = kind, .particles = 120, .types = 8, .strengthMax = 0.015, .repellingShare = 0.0};
    case RecipeKind::Organism:
        return {.kind = kind, .particles = 3000, .types = 8, .strengthMax = 0.01, .repellingShare = 0.0};
    case RecipeKind::Life:
        return {.kind = kind, .particles = 6000, .types = 6, .massMin = 1.0, .massMax = 1.0};
    case RecipeKind::Chemistry:
        return {.kind = kind, .particles = 5000, .types = 4, .massMin = 1.0, .massMax = 1.0};
    case RecipeKind::Planets:
        return {.kind = kind, .particles = 300, .types = 4, .lifetimeMin = 20.0, .lifetimeMax = 100.0};
    case RecipeKind::Galaxy:
        return {.kind = kind, .particles = 5000, .types = 4, .lifetimeMin = 60.0, .lifetimeMax = 300.0};
    case RecipeKind::Orbits:
        return {.kind = kind, .particles = 6, .types = 6};
    case RecipeKind::Ecosystem:
    case RecipeKind::FoodWeb:
        const bool isWeb = kind == RecipeKind::FoodWeb;
        return {.kind = kind,
                .particles = isWeb ? 9000U : 3000U,
                .types = isWeb ? 8U : 5U,
                .law = isWeb ? Law::Tent : Law::Lattice,
                .massMin = 1.0,
                .massMax = 2.5,
                .eqDistMin = 12.0,
                .exponentMin = -2.5,
                .productsMin = 1,
                .productsMax = 1,
                .landChance = isWeb ? 0.25 : 0.0};
    }
    return {};
}

Recipe usualRecipe(std::string_view name) {
    const auto names = parameterOf<&Recipe::kind>().choices;
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw Error(fmt::format("there is no recipe \"{}\": use {}", name, listChoices(names)));
    }
    return usualRecipe(static_cast<RecipeKind>(found - names.begin()));
}

Scene makeScene(const Recipe& recipe, std::uint64_t seed) {
    validate(recipe);
    Scene scene{
        .name = fmt::format("{} {}", choiceName<&Recipe::kind>(recipe.kind), seed), .seed = seed, .recipe = recipe};
    drawTable(scene.rules, recipe, seed);
    shareOut(scene.rules, usualRecipe(recipe.kind).particles);
    constexpr std::array kMakers{makeColony, makeClassic,   makeOrganism,  makeLife,   makePlanets,
                                 makeGalaxy, makeEcosystem, makeChemistry, makeOrbits, makeFoodWeb};
    kMakers.at(static_cast<std::size_t>(recipe.kind))(scene);
    resizePopulation(scene, recipe.particles);
    setInSpace(scene, recipe.dimensions == 3);
    if (Random random(seed, 1, 0, Purpose::RecipeLand);
        random.uniform() < recipe.landChance && drawsPairTable(recipe.kind)) {
        scene.rules.land =
            drawLand(scene, static_cast<Landform>(random.below(scene.rules.lifeCycle.enabled ? 4 : 3)), seed);
    }
    scene.rules.portable = recipe.particles <= kMostForPortable;
    validate(scene);
    return scene;
}

} // namespace corpuscle

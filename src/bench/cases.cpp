#include "bench/cases.hpp"

#include "model/geometry.hpp"
#include "model/palette.hpp"
#include "model/parameters.hpp"
#include "model/random.hpp"
#include "model/validation.hpp"

#include <corpuscle/error.hpp>
#include <corpuscle/scene.hpp>
#include <corpuscle/simulation.hpp>

#include <fmt/core.h>

#include <array>

namespace corpuscle {
namespace {

constexpr std::uint64_t kBenchSeed = 1;

Rules rulesWithTypes(std::size_t types, std::size_t particles, Spawn spawn) {
    Rules rules;
    rules.boundary = Boundary::Open;
    for (std::size_t index = 0; index < types; ++index) {
        ParticleType type = nextDefaultType(rules);
        type.mass = 1.0;
        type.spawn = spawn;
        type.spawn.count = (particles + index) / types;
        addType(rules, type);
    }
    return rules;
}

void drawEntries(Matrix& matrix, Random& random, double min, double max) {
    std::ranges::generate(matrix, [&] { return random.uniform(min, max); });
}

// The timesteps of the even worlds are so short that they stay even for as long as they are timed.

World gravityDisc(std::size_t particles) {
    Rules rules = rulesWithTypes(1, particles, {.pattern = Pattern::Disc, .radius = 1.0});
    rules.law = Law::None;
    rules.g = 1.0;
    rules.types[0].mass = 1.0 / static_cast<double>(particles);
    rules.softening = 0.001;
    rules.dt = 1e-4;
    return spawnWorld(rules, kBenchSeed);
}

/// The discs cover a thousandth of it and fly about, so that dozens merge in each step.
World mergingDisc(std::size_t particles) {
    World world = gravityDisc(particles);
    world.rules.collisions = Collisions::Merge;
    world.rules.density = 1000.0 / std::numbers::pi;
    world.rules.types[0].spawn.speed = 1.0;
    return spawnWorld(world.rules, kBenchSeed);
}

World latticeDisc(std::size_t particles) {
    Rules rules = rulesWithTypes(8, particles, {.pattern = Pattern::Disc, .radius = 60.0});
    Random random(kBenchSeed, 0, 0, Purpose::RecipePair);
    drawEntries(rules.eqDist, random, 10.0, 60.0);
    drawEntries(rules.strength, random, 0.0, 30.0 / static_cast<double>(particles));
    rules.softening = 1.0;
    rules.drag = 0.03;
    rules.dt = 1e-4;
    return spawnWorld(rules, kBenchSeed);
}

World tentGas(std::size_t particles) {
    constexpr double kNeighbours = 50.0;
    Rules rules = rulesWithTypes(6, particles, {.speed = 1.0});
    Random random(kBenchSeed, 0, 0, Purpose::RecipePair);
    rules.law = Law::Tent;
    rules.boundary = Boundary::Wrap;
    drawEntries(rules.attraction, random, -1.0, 1.0);
    std::ranges::fill(rules.rMin, 0.3);
    std::ranges::fill(rules.rMax, 1.0);
    rules.width = rules.height = std::sqrt(static_cast<double>(particles) * std::numbers::pi / kNeighbours);
    rules.gain = 0.01;
    rules.drag = 0.03;
    rules.dt = 0.005;
    return spawnWorld(rules, kBenchSeed);
}

/// Each type turns into the next where that is near, with a half-life of 100 steps.
World reactingGas(std::size_t particles) {
    World world = tentGas(particles);
    Rules& rules = world.rules;
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const auto next = static_cast<TypeIndex>((type + 1) % rules.types.size());
        rules.reactions.push_back({static_cast<TypeIndex>(type), {next}, 100.0 * rules.dt, next, 1.0, 2, 12});
    }
    return world;
}

World heatedGas(std::size_t particles) {
    World world = tentGas(particles);
    world.rules.temperature = 0.3;
    return world;
}

World gravityBall(std::size_t particles) {
    Rules rules = gravityDisc(particles).rules;
    rules.depth = 2.0;
    return spawnWorld(rules, kBenchSeed);
}

/// A cube, with as many neighbours as in the plane.
World tentCube(std::size_t particles) {
    Rules rules = tentGas(particles).rules;
    rules.width = rules.height = rules.depth = std::cbrt(4.0 / 3.0 * rules.width * rules.height);
    return spawnWorld(rules, kBenchSeed);
}

struct EvenWorld {
    std::string_view name;
    World (*make)(std::size_t particles);
};

constexpr auto kEvenWorlds = std::to_array<EvenWorld>({{"gravity", gravityDisc},
                                                       {"lattice", latticeDisc},
                                                       {"tent", tentGas},
                                                       {"reacting", reactingGas},
                                                       {"heated", heatedGas},
                                                       {"merging", mergingDisc},
                                                       {"gravity-3d", gravityBall},
                                                       {"tent-3d", tentCube}});

World settledRecipe(std::string_view name, std::size_t particles) {
    constexpr int kSettlingSteps = 1000;
    Recipe recipe = usualRecipe(name);
    recipe.particles = particles;
    recipe.landChance = 0.0;
    Simulation simulation(spawnWorld(makeScene(recipe, kBenchSeed).rules, kBenchSeed));
    for (int step = 0; step < kSettlingSteps; ++step) {
        simulation.step();
    }
    return simulation.world();
}

/// 140 walls, 40 currents and 20 springs, as a hand might scribble them: each bends seven times, and is a tenth as long
/// as the world is wide.
Land scribbles(const Rules& rules) {
    Random random(kBenchSeed, 0, 0, Purpose::RecipeLand);
    std::vector<Stroke> strokes(200);
    for (std::size_t index = 0; index < strokes.size(); ++index) {
        Stroke& stroke = strokes[index] = {.radius = 0.003 * rules.width};
        if (index >= 140) {
            stroke = {.kind = index < 180 ? Terrain::Current : Terrain::Spring,
                      .radius = 0.02 * rules.width,
                      .speed = 1e-4 * rules.width / rules.dt,
                      .share = 0.03};
        }
        Vec2 place{rules.width * random.uniform(-0.5, 0.5), rules.height * random.uniform(-0.5, 0.5)};
        for (double course = random.angle(); stroke.points.size() < 9; course += random.uniform(-0.5, 0.5)) {
            stroke.points.push_back({place.x, place.y});
            place = place + polar(rules.width / 80.0, course);
        }
    }
    return Land(std::move(strokes));
}

} // namespace

std::vector<std::string_view> benchWorldNames() {
    std::vector<std::string_view> names(kEvenWorlds.size());
    std::ranges::transform(kEvenWorlds, names.begin(), &EvenWorld::name);
    std::ranges::copy(parameterOf<&Recipe::kind>().choices, std::back_inserter(names));
    return names;
}

World makeBenchWorld(std::string_view name, std::size_t particles) {
    constexpr std::string_view kWithLand = "+land";
    if (name.ends_with(kWithLand)) {
        World world = makeBenchWorld(name.substr(0, name.size() - kWithLand.size()), particles);
        world.rules.land = scribbles(world.rules);
        return world;
    }
    if (const auto names = benchWorldNames(); std::ranges::find(names, name) == names.end()) {
        throw Error(fmt::format("there is no benchmark world \"{}\": use {}", name, listChoices(names)));
    }
    for (const EvenWorld& even : kEvenWorlds) {
        if (even.name == name) {
            return even.make(particles);
        }
    }
    return settledRecipe(name, particles);
}

} // namespace corpuscle

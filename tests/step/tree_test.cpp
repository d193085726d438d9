#include "analysis/totals.hpp"
#include "step/forces/force_field.hpp"
#include "support/plain_forces.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"
#include "text/solver_words.hpp"

#include <corpuscle/scene.hpp>

#include <map>

namespace corpuscle::test {
namespace {

constexpr double kAllowedError = 0.002;

/// Gravity, the uncut lattice law with asymmetric matrices, or both.
Rules treeRules(Law law, double g, std::size_t types = 5) {
    Rules rules = randomRules(law, types, 11);
    rules.g = g;
    rules.softening = 0.05;
    rules.method = Method::Tree;
    return rules;
}

void addDisc(World& world, std::size_t count, Vec2 centre, double radius) {
    Random random = randomFrom(world.nextId);
    for (std::size_t i = 0; i < count; ++i) {
        const double distance = radius * std::sqrt(random.uniform());
        const Vec2 at = centre + polar(distance, random.angle());
        const auto type = static_cast<TypeIndex>(random.below(world.rules.types.size()));
        place(world, {.type = type,
                      .x = static_cast<float>(at.x),
                      .y = static_cast<float>(at.y),
                      .mass = static_cast<float>(world.rules.types[type].mass)});
    }
}

World discWorld(const Rules& rules, std::size_t count) {
    World world{.rules = rules};
    addDisc(world, count, {}, 50);
    return world;
}

/// What the tolerance bounds: the RMS, over a sample, of each error as a share of the summed sizes of its pair forces.
double shareOfPairForces(const World& world) {
    const std::vector<Vec3> exact = exactForces(world);
    const Forces forces = Simulation(world, 1).forces();
    const Particles& all = world.particles;
    const Rules& rules = world.rules;
    double squares = 0;
    double samples = 0;
    for (std::size_t i = 0; i < all.size(); i += all.size() / 150 + 1) {
        double sizes = 0;
        for (std::size_t j = 0; j < all.size(); ++j) {
            const double r = (placeInSpace(all, j) - placeInSpace(all, i)).length();
            const double gravity = rules.g * all.mass[i] * all.mass[j] / std::pow(std::hypot(r, rules.softening), 3);
            sizes += r > 0 ? r * (std::abs(plainPull(rules, all.type[i], all.type[j], r)) + gravity) : 0;
        }
        squares += std::pow((forceOn(forces, i) - exact[i]).length() / sizes, 2);
        ++samples;
    }
    return std::sqrt(squares / samples);
}

/// A few large forces can hide the rest from an RMS, so this also asks that nine particles in ten are close.
void checkAgainstExactSum(const World& world) {
    const std::vector<Vec3> exact = exactForces(world);
    const Forces forces = Simulation(world, 1).forces();
    CHECK(forceError(forces, exact) < kAllowedError);
    std::size_t close = 0;
    for (std::size_t i = 0; i < exact.size(); ++i) {
        close += (forceOn(forces, i) - exact[i]).length() <= 2 * kAllowedError * exact[i].length() ? 1 : 0;
    }
    CHECK(close * 10 >= exact.size() * 9);
}

// Each changes a disc of 2,000 particles and radius 50.
const std::map<std::string, void (*)(World&)> kHardLayouts{
    {"a disc", [](World&) {}},
    {"two distant clumps", [](World& world) { addDisc(world, 1000, {3e4, -1e4}, 5); }},
    {"a clump in a haze", [](World& world) { addDisc(world, 1000, {20, 10}, 0.5); }},
    {"a level line", [](World& world) { std::ranges::fill(world.particles.y, 7.0F); }},
    {"a slanting line", [](World& world) { world.particles.y = world.particles.x; }},
    {"thousands at one point", [](World& world) { addDisc(world, 2000, {3, 4}, 0); }},
    {"one body far away", [](World& world) { addDisc(world, 1, {1e12, 3e11}, 0); }},
    {"one body with nearly all of the mass", [](World& world) { world.particles.mass[77] = 1e7F; }},
    {"softening of a few spacings", [](World& world) { world.rules.softening = 8; }},
    {"softening as wide as the disc", [](World& world) { world.rules.softening = 100; }},
    {"softening far wider than the disc", [](World& world) { world.rules.softening = 2000; }},
    {"no softening", [](World& world) { world.rules.softening = 0; }},
    {"a spiral over twelve powers of ten",
     [](World& world) {
         for (int i = 0; i < 600; ++i) {
             addDisc(world, 1, polar(std::pow(10.0, i / 50.0 - 3), i), 0);
         }
     }},
};

double bindingEnergyOf(const World& world) {
    const Particles& particles = world.particles;
    double energy = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double dx = particles.x[i] - particles.x[j];
            const double dy = particles.y[i] - particles.y[j];
            energy += particles.mass[i] * particles.mass[j] /
                      std::sqrt(dx * dx + dy * dy + world.rules.softening * world.rules.softening);
        }
    }
    return world.rules.g * energy;
}

} // namespace

TEST_CASE("the tree matches the exact sum on hard layouts") {
    const Rules rules = GENERATE(treeRules(Law::None, 1), treeRules(Law::Lattice, 0));
    for (const auto& [layout, arrange] : kHardLayouts) {
        CAPTURE(rules.law, layout);
        World world = discWorld(rules, 2000);
        arrange(world);
        checkAgainstExactSum(world);
        for (const double tolerance : {1e-3, 1e-4}) {
            world.rules.tolerance = tolerance;
            CHECK(shareOfPairForces(world) < tolerance);
        }
    }
}

TEST_CASE("the tree matches the plain sum at awkward counts on each SIMD target") {
    const Rules rules = GENERATE(treeRules(Law::None, 1), treeRules(Law::Lattice, 0, 1), treeRules(Law::Lattice, 0, 32),
                                 treeRules(Law::Lattice, 0.01), treeRules(Law::Tent, 0.5));
    const std::size_t count = GENERATE(0, 1, 2, 17, 81, 901);
    CAPTURE(rules.law, rules.types.size(), rules.g, count);
    const World world = discWorld(rules, count);
    const std::vector<Vec3> expected = plainForces(world);
    onEachSimdTarget([&] { CHECK(forceError(Simulation(world, 1).forces(), expected) < kAllowedError); });
}

TEST_CASE("in space the tree is within its tolerance, in a box, a sheet and a rod") {
    Rules rules = GENERATE(treeRules(Law::None, 1), treeRules(Law::Lattice, 0));
    rules.depth = GENERATE(200.0, 0.01, 20'000.0);
    CAPTURE(rules.law, rules.depth);
    const World world = scatteredWorld(rules, 4000, 2);
    CHECK(shareOfPairForces(world) < rules.tolerance);
    checkAgainstExactSum(world);
}

TEST_CASE("the tree's error stays under the tolerance and falls with it") {
    World world = discWorld(GENERATE(treeRules(Law::None, 1), treeRules(Law::Lattice, 0)), 5000);
    world.rules.softening = 1;
    const std::vector<Vec3> exact = exactForces(world);
    double previous = 1;
    for (const double tolerance : {1e-2, 1e-3, 1e-4, 1e-5}) {
        CAPTURE(world.rules.law, tolerance);
        world.rules.tolerance = tolerance;
        const double error = forceError(Simulation(world, 1).forces(), exact);
        CHECK(error < tolerance);
        CHECK(error < previous / 2);
        previous = error;
    }
}

TEST_CASE("a settled body is within the tolerance and stays as still as under the exact sum") {
    Recipe recipe = usualRecipe(RecipeKind::Organism);
    recipe.particles = 700;
    Scene scene = makeScene(recipe, GENERATE(1, 2));
    scene.rules.method = Method::Direct;
    World settled = stepped(spawnWorld(scene.rules, scene.seed), 9000);
    const double exactly = totalsOf(stepped(settled, 150)).kineticEnergy;
    settled.rules.method = Method::Tree;
    CHECK(shareOfPairForces(settled) < settled.rules.tolerance);
    CHECK(totalsOf(stepped(settled, 150)).kineticEnergy < 2 * exactly); // Both are only rounding.
}

TEST_CASE("the tree's errors do not stand still where they could draw seams") {
    constexpr int kSteps = 16;
    World world = discWorld(treeRules(Law::Lattice, 0), 5000);
    world.rules.softening = 1;
    const std::vector<Vec3> exact = exactForces(world);
    Forces mean{std::vector<float>(exact.size()), std::vector<float>(exact.size())};
    double meanOfErrors = 0;
    for (; world.step < kSteps; ++world.step) {
        const Forces forces = Simulation(world, 1).forces();
        meanOfErrors += forceError(forces, exact) / kSteps;
        for (std::size_t i = 0; i < exact.size(); ++i) {
            mean.x[i] += forces.x[i] / kSteps;
            mean.y[i] += forces.y[i] / kSteps;
        }
    }
    CHECK(meanOfErrors < world.rules.tolerance);
    CHECK(forceError(mean, exact) < 0.6 * meanOfErrors);
}

TEST_CASE("a crowd at one point exerts no force under the tree") {
    World world{.rules = treeRules(Law::Lattice, 1)};
    addDisc(world, 50000, {3, 4}, 0);
    CHECK(forceError(Simulation(world, 1).forces(), std::vector<Vec3>(world.particles.size())) == 0);
}

TEST_CASE("symmetric forces cancel under the tree even at a loose tolerance") {
    World world = discWorld(GENERATE(treeRules(Law::None, 1), treeRules(Law::Lattice, 0)), 3000);
    addDisc(world, 1000, {45, 10}, 4);
    world.particles.mass[5] = 500;
    world.rules.asymmetry = 0;
    world.rules.softening = 1;
    world.rules.tolerance = 0.1;
    const Forces forces = Simulation(world, 1).forces();
    Vec3 net;
    double total = 0;
    for (std::size_t i = 0; i < forces.x.size(); ++i) {
        net = net + forceOn(forces, i);
        total += forceOn(forces, i).length();
    }
    CHECK(net.length() < 2e-7 * total);
}

TEST_CASE("an isolated cluster neither heats up nor pushes itself along under the tree") {
    World start = discWorld(treeRules(Law::None, 1), 1000);
    start.rules.softening = 5;
    start.rules.dt = 0.05; // The disc falls in on itself in about 150 steps, and has rebounded by the end.
    const World end = stepped(start, 300);
    const double kinetic = totalsOf(end).kineticEnergy;
    const double mass = totalsOf(end).mass;
    REQUIRE(kinetic > 0.3 * bindingEnergyOf(start));
    CHECK(bindingEnergyOf(end) - kinetic == Approx(bindingEnergyOf(start)).epsilon(1e-3));
    CHECK(totalsOf(end).momentum.length() < 1e-6 * std::sqrt(2 * mass * kinetic));
}

TEST_CASE("a run under the tree has the same bits on 1 and 2 and 5 threads") {
    World start = discWorld(GENERATE(treeRules(Law::Lattice, 0.01, 2), treeRules(Law::Tent, 0.01)), 1000);
    start.rules.scale = 0.1;
    addDisc(start, 9000, {500, 0}, 80);
    const World serial = stepped(start, 2, 1);
    CHECK((stepped(start, 2, 2) == serial));
    CHECK((stepped(start, 2, 5) == serial));
    CHECK((stepped(stepped(start, 1), 1) == serial));
}

TEST_CASE("auto takes the tree only for large worlds with an unlimited range") {
    Rules rules = randomRules(Law::Lattice, 8, 1);
    CHECK(describeSolvers(rules, 120) == "direct");
    CHECK(describeSolvers(rules, 100000) == "tree");
    rules.reach = 5;
    CHECK(describeSolvers(rules, 100000) == "grid");
    rules.g = 1;
    CHECK(describeSolvers(rules, 120) == "grid + direct");
    CHECK(describeSolvers(rules, 100000) == "grid + tree");
    rules.method = Method::Direct;
    CHECK(describeSolvers(rules, 100000) == "direct");
}

} // namespace corpuscle::test

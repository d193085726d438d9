#include "model/type_table.hpp"
#include "step/forces/force_curve.hpp"
#include "step/forces/solvers.hpp"
#include "support/force_worlds.hpp"
#include "support/plain_forces.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

void checkAgainstPlainSum(World world, std::initializer_list<Method> methods) {
    const std::vector<Vec3> expected = plainForces(world);
    for (const Method method : methods) {
        CAPTURE(method);
        world.rules.method = method;
        onEachSimdTarget([&] { CHECK(forceError(Simulation(world, 1).forces(), expected) < 3e-5); });
    }
}

} // namespace

TEST_CASE("forces within and between creatures match the plain sum") {
    Rules rules =
        finiteRules(GENERATE(Law::Lattice, Law::Tent), GENERATE(1, 5, 32), GENERATE(Boundary::Wrap, Boundary::Bounce));
    rules.g = rules.boundary == Boundary::Bounce ? GENERATE(0.0, 0.5) : 0.0;
    const std::size_t count = GENERATE(2, 17, 65, 531);
    CAPTURE(rules.law, rules.types.size(), rules.boundary, rules.g, count);
    checkAgainstPlainSum(withCreatures(scatteredWorld(rules, count, count)),
                         {Method::Direct, rules.g == 0 ? Method::Grid : Method::Auto});
}

TEST_CASE("finite ranges match the plain sum at awkward counts") {
    const Law law = GENERATE(Law::Lattice, Law::Tent);
    const Boundary boundary = GENERATE(Boundary::Wrap, Boundary::Open);
    const std::size_t types = GENERATE(1, 5, 32);
    const std::size_t count = GENERATE(0, 1, 2, 15, 17, 65, 257, 531);
    CAPTURE(law, boundary, types, count);
    checkAgainstPlainSum(scatteredWorld(finiteRules(law, types, boundary), count, count),
                         {Method::Direct, Method::Grid});
}

TEST_CASE("unlimited ranges match the plain sum at awkward counts") {
    Rules rules = randomRules(GENERATE(Law::Lattice, Law::None), GENERATE(1, 9, 32), 3);
    rules.g = rules.law == Law::None ? 2.0 : GENERATE(0.0, 0.1);
    rules.softening = GENERATE(0.0, 3.0);
    const std::size_t count = GENERATE(1, 3, 33, 255, 513);
    CAPTURE(rules.law, rules.types.size(), rules.g, rules.softening, count);
    checkAgainstPlainSum(scatteredWorld(rules, count, count), {Method::Direct});
}

TEST_CASE("forces in space match the plain sum") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent), GENERATE(1, 5, 32),
                              GENERATE(Boundary::Wrap, Boundary::Bounce, Boundary::Open));
    rules.depth = GENERATE(9.0, 62.0, 150.0);
    rules.height = GENERATE(35.0, 130.0);
    const std::size_t count = GENERATE(2, 17, 331);
    CAPTURE(rules.law, rules.types.size(), rules.boundary, rules.depth, rules.height, count);
    checkAgainstPlainSum(scatteredWorld(rules, count, count), {Method::Direct, Method::Grid});
    if (rules.boundary != Boundary::Open) {
        checkAgainstPlainSum(withCreatures(scatteredWorld(rules, count, count)), {Method::Direct, Method::Grid});
    }
}

TEST_CASE("unlimited ranges in space match the plain sum") {
    Rules rules = randomRules(GENERATE(Law::Lattice, Law::None), GENERATE(1, 9), 3);
    rules.depth = 150;
    rules.g = 0.1;
    rules.softening = GENERATE(0.0, 3.0);
    const std::size_t count = GENERATE(3, 33, 513);
    CAPTURE(rules.law, rules.types.size(), rules.softening, count);
    checkAgainstPlainSum(scatteredWorld(rules, count, count),
                         {Method::Direct, rules.law == Law::None ? Method::Precise : Method::Auto});
}

TEST_CASE("a pair has the shorter reach of its two types") {
    Rules rules = randomRules(Law::Lattice, 3, 4);
    rules.width = rules.height = 200;
    rules.reach = 3;
    rules.types[0].reach = 0.5;
    rules.types[2].reach = 1.7;
    const World world = scatteredWorld(rules, 300, 5);
    CHECK(forceError(Simulation(world, 1).forces(), plainForces(world)) < 1e-4);
}

TEST_CASE("the grid and gravity add up in one step") {
    Rules rules = finiteRules(Law::Tent, 4, Boundary::Bounce);
    rules.g = 0.5;
    checkAgainstPlainSum(scatteredWorld(rules, 400, 1), {Method::Auto});
}

TEST_CASE("the grid is right in worlds of any shape down to less than a cell") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent), 3, GENERATE(Boundary::Wrap, Boundary::Bounce));
    rules.width = GENERATE(9.0, 35.0, 62.0, 95.0, 700.0);
    rules.height = GENERATE(9.0, 35.0, 62.0, 130.0);
    CAPTURE(rules.law, rules.boundary, rules.width, rules.height);
    checkAgainstPlainSum(scatteredWorld(rules, 230, 5), {Method::Direct, Method::Grid});
}

TEST_CASE("the grid finds a clump that straddles the seam of a huge world") {
    Rules rules = finiteRules(Law::Tent, 3, Boundary::Wrap);
    rules.width = rules.height = 64;
    World world = scatteredWorld(rules, 300, 2);
    world.rules.width = world.rules.height = 1024;
    for (std::vector<float>* axis : {&world.particles.x, &world.particles.y}) {
        for (float& position : *axis) {
            position = std::round(position * 64) / 64 + (position < 0 ? 512.0F : -512.0F);
        }
    }
    place(world, {.x = 512, .y = -512});
    checkAgainstPlainSum(world, {Method::Direct, Method::Grid});
}

TEST_CASE("the grid copes with particles far outside the box") {
    World world = scatteredWorld(finiteRules(Law::Tent, 3, GENERATE(Boundary::Open, Boundary::Bounce)), 300, 2);
    const float far = GENERATE(400.0F, -1e6F, 1e15F);
    place(world, {.x = far, .y = 3});
    place(world, {.x = far, .y = 9});
    place(world, {.x = -5, .y = -far});
    checkAgainstPlainSum(world, {Method::Grid});
}

TEST_CASE("particles at one point exert no force on each other") {
    World world{.rules = randomRules(GENERATE(Law::Lattice, Law::Tent), 2, 1)};
    world.rules.g = 1;
    for (int i = 0; i < 20; ++i) {
        place(world, {.type = static_cast<TypeIndex>(i % 2), .x = 3, .y = 4});
    }
    checkAgainstPlainSum(world, {Method::Auto, Method::Direct});
}

TEST_CASE("forces without softening are right in units of any size") {
    const double unit = GENERATE(1e-10, 1e-3, 1e9);
    Rules rules = randomRules(GENERATE(Law::Lattice, Law::Tent), 3, 2);
    rules.reach = GENERATE(0, 3);
    rules.scale = unit;
    rules.width = rules.height = 100 * unit;
    CAPTURE(unit, rules.law, rules.reach);
    checkAgainstPlainSum(scatteredWorld(rules, 100, 4), {Method::Auto, Method::Direct});
}

TEST_CASE("gravity is right in metres and kilograms") {
    World world{.rules = emptySpace()};
    world.rules.g = 6.674e-11;
    place(world, {.mass = 1.989e30F});
    place(world, {.x = 1.496e11F, .mass = 5.972e24F});
    place(world, {.y = -4.495e12F, .mass = 1.024e26F});
    checkAgainstPlainSum(world, {Method::Direct, Method::Tree});
}

TEST_CASE("the grid sorts a large world in bands as the exact sum expects") {
    Rules rules = finiteRules(Law::Lattice, 4, GENERATE(Boundary::Wrap, Boundary::Open));
    rules.width = rules.height = 1500;
    const World world = stepped(scatteredWorld(rules, 26000, 3, 100.0), 1, 2);
    CHECK(forceError(Simulation(world, 2).forces(), exactForces(world)) < 3e-5);
}

TEST_CASE("the lattice force is zero at eqDist and peaks at its strength at twice that") {
    World world{.rules = emptySpace(2)};
    world.rules.law = Law::Lattice;
    world.rules.eqDist(0, 1) = 30;
    world.rules.strength(0, 1) = 0.25;
    const std::vector<float> curve = forceCurve(world, {0, 1}, std::vector{15.0F, 30.0F, 55.0F, 60.0F, 65.0F});
    CHECK(curve[0] == Approx(-2.0));
    CHECK(curve[1] == Approx(0.0).margin(1e-6));
    CHECK(curve[3] == Approx(0.25));
    CHECK(curve[3] > std::max(curve[2], curve[4]));
}

TEST_CASE("drift starts from the entries and then wanders smoothly within its bound") {
    World world{.rules = emptySpace(1), .seed = 4};
    world.rules.law = Law::Tent;
    world.rules.drift = 0.5;
    world.rules.driftSteps = 100;
    const std::vector peak{static_cast<float>(world.rules.rMin(0, 0) + world.rules.rMax(0, 0)) / 2};
    float previous = 1;
    float farthest = 0;
    for (; world.step < 1000; ++world.step) {
        const float attraction = forceCurve(world, {0, 0}, peak)[0];
        REQUIRE(std::abs(attraction - previous) < 0.016F);
        farthest = std::max(farthest, std::abs(attraction - 1));
        previous = attraction;
    }
    CHECK(farthest > 0.2F);
    CHECK(farthest <= 0.5F);
}

TEST_CASE("a method that cannot serve the world is refused with the reason") {
    Rules rules = randomRules(Law::Lattice, 2, 1);
    rules.method = Method::Grid;
    CHECK_THROWS_WITH(validate(rules), mentions("solver.method") && mentions("range is unlimited"));
    rules.method = Method::Tree;
    rules.reach = 3;
    CHECK_THROWS_WITH(validate(rules), mentions("solver.method") && mentions("finite"));
    rules = emptySpace();
    rules.g = 1;
    rules.boundary = Boundary::Wrap;
    CHECK_THROWS_WITH(validate(rules), mentions("gravity") && mentions("torus"));
}

TEST_CASE("a run has the same bits on 1 and 2 and 5 threads") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent), 6, Boundary::Bounce);
    rules.method = GENERATE(Method::Direct, Method::Auto);
    rules.g = rules.law == Law::Tent ? 0.01 : 0.0;
    rules.width = rules.height = 600;
    rules.drag = 0.05;
    rules.decay = true;
    rules.types[0].halfLife = 1;
    rules.types[0].products = {1, 2};
    const World start = scatteredWorld(rules, 4500, 7, 1.0);
    const World serial = stepped(start, 3, 1);
    CHECK(serial.nextId > start.nextId);
    CHECK((stepped(start, 3, 2) == serial));
    CHECK((stepped(start, 3, 5) == serial));
}

TEST_CASE("clumps, on the seams too, are summed with one distance for both directions") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent), 4, GENERATE(Boundary::Wrap, Boundary::Open));
    rules.width = GENERATE(70, 900);
    for (Matrix* lengths : {&rules.eqDist, &rules.rMin, &rules.rMax}) {
        for (std::size_t cell = 0; cell < 16; ++cell) {
            (*lengths)(cell / 4, cell % 4) = (*lengths)(cell % 4, cell / 4);
        }
    }
    rules.height = 900;
    World world = scatteredWorld(rules, 1300, 8);
    Particles& all = world.particles;
    for (std::size_t i = 100; i < all.size(); ++i) { // A clump in the middle, and one on the four corners.
        const auto drawnIn = [&](float place, double size) {
            return static_cast<float>(std::remainder(place / size * 40 + (i % 2 == 0 ? 0 : size / 2), size));
        };
        all.x[i] = drawnIn(all.x[i], rules.width);
        all.y[i] = drawnIn(all.y[i], rules.height);
    }
    CellGrid grid;
    grid.build(rules, longestPairRange(rules), all, Workers(1));
    REQUIRE(suitsClumpSolver(PairTable(world), grid));
    checkAgainstPlainSum(world, {Method::Grid});
    CHECK(stepped(world, 3, 3) == stepped(world, 3));
}

} // namespace corpuscle::test

#include "analysis/orbits.hpp"
#include "analysis/totals.hpp"
#include "model/particle_columns.hpp"
#include "step/energy.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

World skyOf(const std::vector<Body>& bodies, double dt, Method method = Method::Precise) {
    World world{.rules = emptySpace()};
    world.rules.g = 1;
    world.rules.dt = dt;
    world.rules.method = method;
    for (const Body& body : bodies) {
        place(world, {});
        fitColumns(world.rules, world.particles);
        setBody(world.particles, world.particles.size() - 1, body);
    }
    return world;
}

double totalEnergy(const World& world) {
    return energyOf(world, Workers(1)).value_or(Energy{NAN, NAN}).total();
}

} // namespace

TEST_CASE("a precise orbit closes after Kepler's period, whatever its shape and the step") {
    const double eccentricity = GENERATE(0.0, 0.6, 0.9999);
    const int steps = GENERATE(1, 7, 500);
    const double mass = GENERATE(0.0, 0.25);
    const Vec3 farthest{1 + eccentricity, 0};
    const Vec3 velocity{0, std::sqrt((1 - eccentricity) / (1 + eccentricity))};
    const World start = skyOf({{{}, {}, 1 - mass}, {farthest, velocity, mass}}, kTurn / steps);
    const World end = stepped(start, steps);
    CHECK((bodyAt(end.particles, 1).position - bodyAt(end.particles, 0).position - farthest).length() <
          1e-12 / (1 - eccentricity));

    const Orbit orbit = orbitOf(end, 1).value_or(Orbit{});
    CHECK(orbit.period.value_or(0) == Approx(kTurn).epsilon(1e-9));
    CHECK((orbit.eccentricity - Vec3{-eccentricity, 0}).length() < 1e-9);
    CHECK(orbit.path(10).front().length() == Approx(farthest.x));
}

TEST_CASE("the Pythagorean problem ends as Szebehely and Peters found") {
    const World start = skyOf({{{1, 3}, {}, 3}, {{-2, -1}, {}, 4}, {{1, -1}, {}, 5}}, 0.5);
    const World end = stepped(start, 200);
    CHECK(totalEnergy(end) == Approx(-769.0 / 60).epsilon(1e-9));
    CHECK((bodyAt(end.particles, 0).position - Vec3{23.2, 68.5}).length() < 0.5);
    CHECK(orbitOf(end, 1).value_or(Orbit{}).eccentricity.length() == Approx(0.99).margin(0.005));
}

TEST_CASE("point masses that collide end in a message, and leave the world as it was") {
    const double gap = GENERATE(0.0, 1.0);
    Simulation simulation(skyOf({{{}, {}, 1}, {{gap, 0}, {}, 1}}, 2), 1);
    const World before = simulation.world();
    CHECK_THROWS_WITH(simulation.step(), mentions("bodies 0") && mentions("collide") && mentions("merge"));
    CHECK(simulation.world() == before);
}

TEST_CASE("the precise solver refuses what it cannot serve") {
    World world = skyOf({}, 1);
    const auto [change, remedy] = GENERATE(table<void (*)(World&), std::string>(
        {{[](World& one) { one.rules.law = Law::Tent; }, "interaction.law"},
         {[](World& one) { one.rules.drag = 1; }, "world.drag"},
         {[](World& one) { one.rules.maxSpeed = 1; }, "world.max_speed"},
         {[](World& one) { one.rules.boundary = Boundary::Bounce; }, "world.boundary"},
         {[](World& one) { one = scatteredWorld(one.rules, kMaxPreciseBodies + 1, 1); }, "limit"}}));
    change(world);
    CHECK_THROWS_WITH(stepped(world, 1), mentions("precise") && mentions(remedy));
}

TEST_CASE("a precise crowd keeps what it should, with the same bits on any number of threads") {
    Rules rules = skyOf({}, 0.05).rules;
    rules.softening = GENERATE(0.0, 3.0);
    const World start = scatteredWorld(rules, 100, 5, 1.0);
    const World end = stepped(start, 10);
    CHECK(end == stepped(start, 10, 3));
    CHECK(totalEnergy(end) == Approx(totalEnergy(start)).epsilon(1e-13));
    CHECK(totalsOf(end).angularMomentum == Approx(totalsOf(start).angularMomentum).epsilon(1e-13));
}

TEST_CASE("a program that knows only the seven columns can change a precise world") {
    World world = stepped(skyOf({{{0.1, 0.1}, {}, 1}}, 1), 1);
    world.particles.x[0] = 5;
    CHECK(bodyAt(stepped(world, 1).particles, 0).position == Vec3{5, 0.1});
}

TEST_CASE("test particles feel gravity and exert none, under every solver") {
    const Method method = GENERATE(Method::Direct, Method::Tree, Method::Precise);
    const World end =
        stepped(skyOf({{{1, 0}, {0, 1}, 0}, {{}, {}, 1}, {{1, 0}, {0, 1}, 0}}, kTurn / 2000, method), 500);
    const std::vector<std::uint32_t> order = orderById(end.particles);
    CHECK(bodyAt(end.particles, order[1]) == Body{{}, {}, 1});
    CHECK((placeInSpace(end.particles, order[0]) - Vec3{0, 1}).length() < 1e-4);
    CHECK(Simulation(end).forces().x == std::vector<float>(3));

    World underLaw = skyOf({{}}, 1, Method::Auto);
    underLaw.rules.law = Law::Tent;
    CHECK_THROWS_WITH(stepped(underLaw, 1), mentions("no mass"));
}

TEST_CASE("the tree serves a solar system in SI units") {
    Rules rules = emptySpace();
    rules.g = 6.674e-11;
    rules.width = rules.height = 1e13;
    rules.types[0].mass = 1e27;
    World world = scatteredWorld(rules, 3000, 2);
    world.rules.method = Method::Tree;
    const Forces tree = Simulation(world).forces();
    world.rules.method = Method::Precise;
    const Forces exact = Simulation(world).forces();
    std::size_t close = 0;
    for (std::size_t i = 0; i < tree.x.size(); ++i) {
        close += std::abs(tree.x[i] - exact.x[i]) < 0.01F * std::hypot(exact.x[i], exact.y[i]) ? 1 : 0;
    }
    CHECK(close > 2950);
}

TEST_CASE("kinetic and potential energy add up to a constant under each mutual law") {
    Rules rules = randomRules(GENERATE(Law::Lattice, Law::Tent), 3, 4);
    rules.reach = GENERATE(0.0, 3.0);
    rules.boundary = rules.reach > 0 ? Boundary::Wrap : Boundary::Open;
    rules.g = rules.reach > 0 ? 0 : 0.05;
    rules.width = rules.height = 80;
    rules.softening = 1;
    rules.dt = 0.02;
    CHECK(whyNoPotential(rules));
    rules.asymmetry = 0;
    CHECK(keepsEnergy(rules));
    const World start = scatteredWorld(rules, 60, 9);
    const World end = stepped(start, 500);
    CHECK(std::abs(totalEnergy(end) - totalEnergy(start)) < 2e-3 * totalsOf(end).kineticEnergy);
}

} // namespace corpuscle::test

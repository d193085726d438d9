#include "model/geometry.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"
#include "support/worlds.hpp"

#include <set>

namespace corpuscle::test {
namespace {

constexpr double kNoWait = 1e-9;

/// Particles of the first two of four types, which no force moves.
World restingMix(std::size_t count, Law law = Law::None, Boundary boundary = Boundary::Wrap) {
    World world = scatteredWorld(emptySpace(2), count, 3);
    world.rules = randomRules(law, 4, 1);
    world.rules.gain = 0;
    world.rules.reach = 3;
    world.rules.density = 1e12;
    world.rules.boundary = boundary;
    return world;
}

bool holdsPlainly(const World& world, const Reaction& reaction, std::size_t index) {
    const Particles& all = world.particles;
    std::size_t count = 0;
    for (std::size_t other = 0; other < all.size(); ++other) {
        double dx = std::abs(double{all.x[other]} - all.x[index]);
        double dy = std::abs(double{all.y[other]} - all.y[index]);
        if (world.rules.boundary == Boundary::Wrap) {
            dx = std::min(dx, world.rules.width - dx);
            dy = std::min(dy, world.rules.height - dy);
        }
        const bool isCounted = other != index && reaction.neighbour.value_or(all.type[other]) == all.type[other];
        count += isCounted && std::hypot(dx, dy) <= reaction.within ? 1 : 0;
    }
    return all.type[index] == reaction.from && count >= reaction.atLeast && count <= reaction.atMost;
}

double countOf(const World& world, TypeIndex type) {
    return static_cast<double>(std::ranges::count(world.particles.type, type));
}

} // namespace

TEST_CASE("exactly those react that a plain count picks, under every law and boundary") {
    const Law law = GENERATE(Law::None, Law::Lattice, Law::Tent, Law::Flat);
    World world = restingMix(500, law, GENERATE(Boundary::Wrap, Boundary::Open, Boundary::Bounce));
    const Reaction reaction =
        GENERATE(Reaction{0, {}, kNoWait, 1, 7}, Reaction{0, {}, kNoWait, 0, 9, 2},
                 Reaction{0, {}, kNoWait, {}, 12, 4, 6}, Reaction{0, {}, kNoWait, 1, 8, 0, 0},
                 Reaction{1, {}, kNoWait, {}, 15, 0, 7}, Reaction{0, {}, kNoWait, 1, 101, 0, 195});
    world.rules.reactions = {reaction};
    std::set<ParticleId> survivors;
    for (std::size_t index = 0; index < world.particles.size(); ++index) {
        if (!holdsPlainly(world, reaction, index)) {
            survivors.insert(world.particles.id[index]);
        }
    }
    CAPTURE(law, world.rules.boundary, reaction.within);
    const std::vector<ParticleId> left = stepped(world, 1).particles.id;
    CHECK(std::set(left.begin(), left.end()) == survivors);
    CHECK(survivors.size() < 490);
}

TEST_CASE("half of those that meet a condition react in a half-life, with decay off") {
    World world = restingMix(20000);
    const Reaction reaction{0, {2}, 20 * world.rules.dt, 1, 1.0};
    world.rules.reactions = {reaction};
    world.rules.halfLifeScale = 7;
    World atOnce = world;
    atOnce.rules.reactions[0].halfLife = kNoWait;
    const double able = countOf(stepped(atOnce, 1), 2);
    CHECK(able == Approx(10000 * -std::expm1(-std::numbers::pi / 4)).epsilon(0.03)); // Poisson's law.
    CHECK(countOf(stepped(world, 20), 2) == Approx(able / 2).margin(2 * std::sqrt(able)));
    CHECK(countOf(stepped(world, 40), 2) == Approx(able * 0.75).margin(2 * std::sqrt(able)));
}

TEST_CASE("of several that fire the first wins, and decay comes last") {
    World world = restingMix(40000);
    Rules& rules = world.rules;
    rules.reactions = {{0, {1}, rules.dt, 3, 1.0}, {0, {2}, rules.dt, {}, 1.0, 0}, {0, {3}, rules.dt, {}, 1.0, 0}};
    rules.decay = true;
    rules.types[0].halfLife = rules.dt;
    const double start = countOf(world, 0);
    Simulation simulation(world, 1);
    simulation.step();
    CHECK(countOf(simulation.world(), 1) == countOf(world, 1));
    CHECK(countOf(simulation.world(), 2) == Approx(start / 2).epsilon(0.03));
    CHECK(countOf(simulation.world(), 3) == Approx(start / 4).epsilon(0.04));
    CHECK(countOf(simulation.world(), 0) == Approx(start / 8).epsilon(0.06));
    CHECK(static_cast<double>(simulation.firings().at(2)) == countOf(simulation.world(), 3));
}

TEST_CASE("all conditions of a step see one state, so a fire moves one link a step") {
    World world = restingMix(0);
    for (int link = 0; link < 10; ++link) { // The chain crosses the seam.
        place(world, {.type = link == 0 ? TypeIndex{1} : TypeIndex{0},
                      .x = static_cast<float>(link < 3 ? 97.5 + link : link - 102.5)});
    }
    world.rules.reactions = {{0, {1}, kNoWait, 1, 1.5}};
    CHECK(countOf(stepped(world, 1), 1) == 2);
    CHECK(countOf(stepped(world, 6), 1) == 7);
}

TEST_CASE("births wait at the cap") {
    World world = restingMix(100);
    world.rules.reactions = {{0, {0, 0}, kNoWait, {}, 50.0}};
    world.rules.maxParticles = 120;
    Simulation simulation(stepped(world, 2), 1);
    simulation.step();
    CHECK(simulation.world().particles.size() == 120);
    CHECK(simulation.decayIsCapped());
}

TEST_CASE("reactions and heat give the same bits on any number of threads") {
    World world = stateOf(GENERATE("chemistry", "ecosystem"), 9000).world;
    Rules& rules = world.rules;
    rules.lifeCycle.gatherSteps = 10;
    rules.temperature = 0.05;
    rules.reactions.push_back({0, {1, 2}, 30 * rules.dt, 1, 30.0, 1, 9});
    rules.reactions.push_back({1, {}, 30 * rules.dt, {}, 20.0, 2});
    const World alone = stepped(world, 50, 1);
    CHECK(alone.nextId > world.nextId + 500);
    CHECK((alone == stepped(stepped(world, 23, 3), 27, 2)));
}

} // namespace corpuscle::test

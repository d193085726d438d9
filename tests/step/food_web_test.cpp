#include "analysis/kept_creature.hpp"
#include "model/particle_columns.hpp"
#include "recipes/depth.hpp"
#include "step/life/fates.hpp"
#include "step/life/senses.hpp"
#include "step/spawn.hpp"
#include "support/simd_targets.hpp"
#include "support/webs.hpp"

#include <corpuscle/cancellation.hpp>

#include <numbers>
#include <set>

namespace corpuscle::test {
namespace {

std::size_t sizeOf(const World& world, Membership place) {
    return livingCreatures(world).all.at(place).size;
}

/// The first ending within so many steps.
Ending firstEnding(World world, int steps) {
    Simulation simulation(std::move(world), 1);
    for (int step = 0; step < steps && simulation.world().ecosystem.ended.empty(); ++step) {
        simulation.step();
    }
    REQUIRE_FALSE(simulation.world().ecosystem.ended.empty());
    return simulation.world().ecosystem.ended.front();
}

} // namespace

TEST_CASE("a body feels the tent law in its own lengths, and nothing from a stranger") {
    World world = stillPond();
    world.rules.gain = 1;
    world.rules.attraction(0, 0) = 0.5;
    world.rules.lifeCycle.stretch = 4;
    world.rules.lifeCycle.sizeMax = 5;
    // It has 4 times the usual size and is far from full, so its lengths are 2 * 0.6. Stretched along y, that is 2.4 by
    // 0.6.
    addFounder(world, {}, 2, {.size = std::log(4.0), .length = 1}).situation.heading = std::numbers::pi / 2;
    addFounder(world, {3, 3}, 1);
    const auto [apart, perOwnLength] = GENERATE(std::pair(Vec2{0, 2.4}, 2.4), std::pair(Vec2{0.6, 0}, 0.6));
    const auto [own, pull] =
        GENERATE(std::pair(5.0, -0.5), std::pair(20.0, 0.5), std::pair(25.0, 0.25), std::pair(31.0, 0.0));
    setPosition(world.particles, 0, {});
    setPosition(world.particles, 1, apart * own);
    const Forces forces = Simulation(world, 1).forces();
    const Vec2 expected = directionOf(apart) * (pull * perOwnLength / 4);
    CHECK((Vec2{forces.x[0], forces.y[0]} - expected).length() < 1e-5);
    CHECK(Vec2{forces.x[2], forces.y[2]} == Vec2{});
}

TEST_CASE("a hunter eats a smaller stranger, and its ending names the eater") {
    World world = stillPond();
    addFounder(world, {495, 0}, 100, {.hunts = 1});
    addFounder(world, {-498, 0}, 50); // Across the seam.
    const Ending ending = firstEnding(world, 2000);
    CHECK(ending.id == 2);
    CHECK(ending.fate == Fate::Eaten);
    CHECK(ending.eater == 1);
    CHECK(sizeOf(stepped(world, static_cast<int>(ending.step - world.step)), 0) > 110);
}

TEST_CASE("a hunter spares its family, a larger creature and dust, and all graze without a bite") {
    World world = stillPond();
    addFounder(world, {}, 60, {.hunts = 1});
    const int kind = GENERATE(0, 1, 2);
    addFounder(world, {5, 0}, kind == 1 ? 80 : 50).family = kind == 0 ? 1 : 2;
    world.ecosystem.living[1].founder = 1;
    world.rules.lifeCycle.bite = kind == 2 ? 0 : 1;
    addFounder(world, {200, 0}, 60, {.hunts = 1});
    addDust(world, {200, 1});
    const World later = stepped(world, 200);
    CHECK(sizeOf(later, 1) == sizeOf(world, 1));
    CHECK(sizeOf(later, 2) == (kind == 2 ? 61 : 60));
    // Those that do not eat each other make way.
    const auto bodies = livingCreatures(later).all;
    CHECK((bodies[0].centre - bodies[1].centre).length() > 20);
}

TEST_CASE("armour wards off bites") {
    const auto lossWith = [](double armour) {
        World world = stillPond();
        for (int pair = 0; pair < 8; ++pair) {
            addFounder(world, {pair * 100.0, 0}, 110, {.hunts = 1});
            addFounder(world, {pair * 100.0, 1}, 100, {.armour = armour});
        }
        const World later = stepped(world, 20);
        return std::ranges::count_if(later.particles.creature,
                                     [](Membership owner) { return owner == kDust || owner % 2 == 0; }) -
               880;
    };
    CHECK(2 * lossWith(1) < lossWith(0));
}

TEST_CASE("upkeep starves a creature that finds no food, and crowding takes one while dust is short") {
    World world = stillPond();
    addFounder(world, {}, 60);
    addFounder(world, {300, 0}, 60);
    const bool isCrowded = GENERATE(false, true);
    (isCrowded ? world.rules.lifeCycle.dustShare : world.rules.lifeCycle.upkeep) = 1;
    world.rules.lifeCycle.roundSteps = 1;
    CHECK(firstEnding(world, 5000).fate == (isCrowded ? Fate::Crowded : Fate::Starved));
}

TEST_CASE("a creature turns toward its food and from its hunter, as far as its genes say") {
    World world = stillPond();
    const double gene = GENERATE(1.0, 0.0, -1.0);
    const bool seesHunter = GENERATE(false, true);
    addFounder(world, {}, 60, {.food = gene, .fear = gene});
    seesHunter ? void(addFounder(world, {0, -90}, 100, {.hunts = 1})) : addDust(world, {0, 150});
    const World later = stepped(world, 200);
    const double heading = later.ecosystem.living[0].situation.heading;
    CHECK(heading == Approx(gene * std::numbers::pi / 2).margin(0.02));
    // Its body has turned with it, and has not been pushed.
    const std::size_t rim = indexOf(later.particles, 59).value_or(0);
    CHECK((positionOf(later.particles, rim) - turned(positionOf(world.particles, 59), heading)).length() < 0.5);

    world.rules.lifeCycle.sight = 0;
    CHECK(stepped(world, 200).ecosystem.living[0].situation.heading == 0);
}

TEST_CASE("in space a creature turns up to its food with its whole body, and eats only what is near along z too") {
    World world = stillPond();
    world.rules.depth = 1000;
    addFounder(world, {}, 60, {.food = 1});
    addDust(world, {0, 100});
    world.particles.z.assign(61, 0);
    world.particles.vz.assign(61, 0);
    world.particles.z[60] = 100;
    const World later = stepped(world, 300);
    const Situation& situation = later.ecosystem.living[0].situation;
    CHECK(situation.heading == Approx(std::numbers::pi / 2).margin(0.02));
    CHECK(situation.pitch == Approx(std::numbers::pi / 4).margin(0.02));
    const Vec2 was = positionOf(world.particles, 59);
    const Vec3 expected{-was.y, was.x / std::numbers::sqrt2, was.x / std::numbers::sqrt2};
    CHECK((placeInSpace(later.particles, indexOf(later.particles, 59).value_or(0)) - expected).length() < 0.5);

    world.particles.y[60] = 0;
    CHECK(std::ranges::count(stepped(world, 40).particles.creature, kDust) == 1);
    world.particles.z[60] = 5;
    CHECK(std::ranges::count(stepped(world, 40).particles.creature, kDust) == 0);
}

TEST_CASE("in space a body's lengths go with the cube root of its size") {
    World world = stillPond();
    world.rules.depth = 1000;
    world.rules.gain = 1;
    world.rules.attraction(0, 0) = 0.5;
    world.rules.lifeCycle.sizeMax = 8;
    addFounder(world, {}, 2, {.size = std::log(8.0)}); // It is far from full, so its lengths are 2 * 0.6.
    world.particles.x = world.particles.y = world.particles.vz = {0, 0};
    world.particles.z = {0, 24};
    CHECK(Simulation(world, 1).forces().z[0] == Approx(0.5 * 1.2 / 8).epsilon(1e-4));
}

TEST_CASE("a creature with sight turns from a wall") {
    World world = stillPond();
    world.rules.boundary = Boundary::Bounce;
    addFounder(world, {470, 0}, 60).situation.heading = 0.3;
    CHECK(std::cos(stepped(world, 300).ecosystem.living[0].situation.heading) < -0.99);
}

TEST_CASE("a food web keeps its matter, and has the same bits on any threads and vector width") {
    Scene scene = quickWeb(2, GENERATE(Law::Tent, Law::Lattice));
    setInSpace(scene, GENERATE(false, true));
    Rules& rules = scene.rules;
    rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce);
    const World start = spawnWorld(rules, 2);
    const int steps = inSpace(rules) ? 900 : 300; // Food is farther apart there.
    const World world = stepped(start, steps);
    CHECK(world.particles.size() == start.particles.size());
    CHECK(std::ranges::max(world.particles.x) <= rules.width / 2);
    CHECK(world.ecosystem.living.size() >= 8);
    CHECK(std::ranges::any_of(world.ecosystem.living, [](const Individual& one) { return one.generation > 0; }));
    CHECK(stepped(stepped(start, 123, 2), steps - 123, 3) == world);
    onEachSimdTarget([&] { CHECK(stepped(start, steps) == world); });
}

TEST_CASE("wherever a food web's step is cancelled, the world is as it was") {
    const World before = grownWeb(99);
    Simulation simulation(before, 1);
    for (int allowed = 0;; ++allowed) {
        int asked = 0;
        if (runWhile([&] { return asked++ < allowed; }, [&] { simulation.step(); })) {
            break;
        }
        REQUIRE(simulation.world() == before);
    }
    CHECK(simulation.world() == stepped(before, 1));
}

TEST_CASE("the switch gives the creatures of a living world sizes and senses, and they keep them") {
    Rules rules = quickWeb().rules;
    setFoodWeb(rules, false);
    rules.lifeCycle.gatherSteps = 200;
    World world = stepped(spawnWorld(rules, 1), 260);
    REQUIRE(world.ecosystem.living.size() >= 3);
    CHECK(world.ecosystem.living[0].genome.food == 0);
    const Rules plain = rules;
    setFoodWeb(rules, true);
    adoptRules(world, rules);
    std::set<double> sizes;
    for (const Individual& one : world.ecosystem.living) {
        sizes.insert(one.genome.size);
    }
    CHECK(sizes.size() >= 3);
    const Ecosystem drawn = world.ecosystem;
    adoptRules(world, plain);
    ++world.step;
    adoptRules(world, rules);
    CHECK(world.ecosystem == drawn);
}

TEST_CASE("a world that has lost its hunters soon has them again") {
    World world = grownWeb(30);
    for (Individual& one : world.ecosystem.living) {
        one.genome.hunts = 0;
    }
    const CreatureId firstNew = world.ecosystem.nextId;
    for (CreatureId id = 1; id < firstNew; ++id) {
        dealFate(world, id, Fate::Divided);
    }
    const auto hunter =
        std::ranges::find(world.ecosystem.living, 1.0, [](const Individual& one) { return one.genome.hunts; });
    REQUIRE(hunter != world.ecosystem.living.end());
    CHECK(hunter->family == hunter->id);
}

} // namespace corpuscle::test

#include "analysis/totals.hpp"
#include "model/genome.hpp"
#include "model/particle_columns.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"

#include <corpuscle/scene.hpp>

#include <numeric>

namespace corpuscle::test {
namespace {

World afterRound(const World& world) {
    return stepped(world, static_cast<int>(world.rules.lifeCycle.roundSteps));
}

void addOwned(World& world, Vec2 at, Membership owner) {
    place(world, {.x = static_cast<float>(at.x), .y = static_cast<float>(at.y)});
    giveLast(world, 1, owner);
}

std::size_t indexOf(const World& world, ParticleId id) {
    return std::ranges::find(world.particles.id, id) - world.particles.id.begin();
}

Membership ownerOf(const World& world, ParticleId id) {
    return world.particles.membership(indexOf(world, id));
}

std::vector<CreatureId> livingIds(const World& world) {
    std::vector<CreatureId> ids;
    std::ranges::transform(world.ecosystem.living, std::back_inserter(ids), &Individual::id);
    return ids;
}

/// It lives through many generations in a few hundred steps.
World quickEcosystem(Law law, std::uint64_t seed) {
    Recipe recipe = usualRecipe(RecipeKind::Ecosystem);
    recipe.particles = 600;
    recipe.law = law;
    Rules rules = makeScene(recipe, seed).rules;
    rules.lifeCycle.gatherSteps = 150;
    rules.lifeCycle.roundSteps = 5;
    rules.lifeCycle.divideAt = 50;
    return spawnWorld(rules, seed);
}

} // namespace

TEST_CASE("clumps become founders when the gathering ends, and the rest dust") {
    World world = stillHabitat();
    world.rules.lifeCycle.gatherSteps = 30;
    addClump(world, {-200, 0}, 100);
    addClump(world, {500, 300}, 60);
    place(world, {.x = 100, .y = -300});
    world = stepped(world, 29);
    CHECK(world.ecosystem.living.empty());

    world = stepped(world, 1);
    REQUIRE(livingIds(world) == std::vector<CreatureId>{1, 2});
    CHECK(livingCreatures(world).all[0].size == 100);
    CHECK(livingCreatures(world).all[1].size == 60);
    CHECK(ownerOf(world, 160) == kDust);
    const Individual& second = world.ecosystem.living[1];
    CHECK(std::tuple(second.parent, second.founder, second.generation, second.born) == std::tuple(0U, 2U, 0U, 30U));
}

TEST_CASE("switched on in a world of clumps it starts at once, and switched off it leaves nothing") {
    World world = stillHabitat();
    world.step = 5003;
    addClump(world, {}, 100);
    world = stepped(world, 1);
    CHECK(world.ecosystem.living.size() == 1);

    world.rules.lifeCycle.enabled = false;
    world = stepped(world, 1);
    CHECK(world.ecosystem == Ecosystem{});
    CHECK(world.particles.creature.empty());
}

TEST_CASE("particles that are added later found creatures beside the living") {
    World world = stillHabitat();
    world.rules.lifeCycle.gatherSteps = 40;
    addCreature(world, {}, 50);
    addClump(world, {300, 300}, 70);
    CHECK(livingIds(stepped(world, 40)).size() == 1);
    CHECK(livingCreatures(stepped(world, 60)).all.at(1).size == 70);
}

TEST_CASE("with no creature left, the dust is free again") {
    World world = stillHabitat();
    addCreature(world, {}, kSmallestCreature - 1);
    world = afterRound(world);
    CHECK(world.ecosystem.living.empty());
    CHECK(std::ranges::count(world.particles.creature, kFree) == kSmallestCreature - 1);
}

TEST_CASE("a creature divides across its longest axis, even on the seam") {
    const double angle = GENERATE(0.0, 0.7, 2.0);
    const Vec2 centre = GENERATE(Vec2{0, 0}, Vec2{495, -498});
    World world = stillHabitat(3);
    addCreature(world, centre + polar(45, angle), 80).generation = 4;
    addClump(world, centre + polar(-45, angle), 80);
    giveLast(world, 80, 0);
    world = afterRound(world);

    REQUIRE(livingIds(world) == std::vector<CreatureId>{2, 3});
    for (ParticleId id = 0; id < 160; ++id) {
        CHECK((ownerOf(world, id) == ownerOf(world, 0)) == (id < 80));
    }
    for (const Individual& child : world.ecosystem.living) {
        CHECK(std::tuple(child.parent, child.founder, child.generation, child.born) == std::tuple(1U, 1U, 5U, 20U));
    }
    CHECK(world.ecosystem.living[0].genome != world.ecosystem.living[1].genome);
}

TEST_CASE("a creature one short of the size stays whole, and sheds a stray") {
    World world = stillHabitat();
    addCreature(world, {}, 157);
    addOwned(world, {3.3 * 30, 0}, 0);
    addOwned(world, {-3.7 * 30, 0}, 0);
    world = afterRound(world);
    CHECK(livingIds(world) == std::vector<CreatureId>{1});
    CHECK(ownerOf(world, 157) == 0);
    CHECK(ownerOf(world, 158) == kDust);
}

TEST_CASE("a creature that cannot grow divides when it is old") {
    World world = stillHabitat();
    world.rules.lifeCycle.patience = 5;
    addCreature(world, {}, 80); // Half of the size, so at twice the age.
    CHECK(livingIds(stepped(world, 9 * 20)).size() == 1);
    CHECK(livingIds(stepped(world, 10 * 20)).size() == 2);
}

TEST_CASE("while dust is short the old of large families die, but never the last creature") {
    World world = stillHabitat();
    world.rules.lifeCycle.mouth = 0;
    world.step = 1000;
    addCreature(world, {-300, 0}, 25).born = 0; // About 1000 x sqrt(25).
    addCreature(world, {0, 0}, 50).born = 400;  // About 600 x sqrt(100), which is the most.
    addCreature(world, {300, 0}, 50).family = 2;
    world.rules.lifeCycle.dustShare = 0.3;
    CHECK(livingIds(stepped(world, 200)) == std::vector<CreatureId>{1, 3});
    CHECK(lifeTotalsOf(afterRound(world)).dust == 50);

    world.rules.lifeCycle.dustShare = 1;
    CHECK(livingIds(stepped(world, 200)).size() == 1);
}

TEST_CASE("a flood of free particles kills no creature") {
    World world = stillHabitat();
    world.rules.lifeCycle = {.enabled = true, .dustShare = 0.1, .mouth = 0};
    addCreature(world, {-300, 0}, 50);
    addCreature(world, {300, 0}, 50);
    addClump(world, {0, 300}, 20);
    giveLast(world, 20, kDust);
    addClump(world, {}, 500);
    CHECK(livingIds(stepped(world, 100)).size() == 2);
}

TEST_CASE("dust in a mouth joins the nearest creature, at its speed and with the mass of its new type") {
    World world = stillHabitat(2);
    world.rules.lifeCycle.wind = 0;
    world.rules.types[1].mass = 7;
    addCreature(world, {480, 0}, 100, {0, 0.125}).genome.diet = {-50, 50};
    addCreature(world, {-460, 0}, 100);
    addOwned(world, {-497, 0}, kDust); // In both mouths, and nearer to the first across the seam.
    addOwned(world, {-480, 0}, kDust);
    addOwned(world, {480, 70}, kDust);
    world = afterRound(world);
    const Particle meal = world.particles.at(indexOf(world, 200));
    CHECK(ownerOf(world, 200) == 0);
    CHECK(std::tuple(meal.type, meal.mass, meal.vy) == std::tuple(1, 7.0F, 0.125F));
    CHECK(ownerOf(world, 201) == 1);
    CHECK(ownerOf(world, 202) == kDust);
}

TEST_CASE("dust goes straight on with the wind, whatever the drag") {
    World world = stillHabitat();
    world.rules.drag = 0.5;
    addCreature(world, {300, 300}, 50);
    addOwned(world, {}, kDust);
    const auto wind = static_cast<float>(world.rules.lifeCycle.wind * 30 / (20 * world.rules.dt));
    world.particles.vx.back() = -wind;
    world = stepped(world, 100);
    const Particle dust = world.particles.at(indexOf(world, 50));
    CHECK(dust.x == Approx(-5 * world.rules.lifeCycle.wind * 30).epsilon(1e-4));
    CHECK(dust.y == 0);
}

TEST_CASE("products of a decay stay in their creature, and dust does not decay") {
    World world = stillHabitat(2);
    world.rules.decay = true;
    world.rules.types[0].halfLife = 1e-3 * world.rules.dt;
    world.rules.types[0].products = {1, 1};
    addCreature(world, {-300, 0}, 20);
    addCreature(world, {300, 0}, 30);
    addOwned(world, {}, kDust);
    world = stepped(world, 1);
    CHECK(livingCreatures(world).all[0].size == 40);
    CHECK(livingCreatures(world).all[1].size == 60);
    CHECK(world.particles.type.at(indexOf(world, 50)) == 0);
}

TEST_CASE("a meal's type follows the diet") {
    const Genome genome{.diet = {std::log(3.0), std::log(0.5)}};
    std::array<double, 3> shares{};
    for (std::uint64_t draw = 0; draw < 20'000; ++draw) {
        shares.at(drawMeal(genome, 3, randomFrom(draw))) += 1 / 20'000.0;
    }
    CHECK(shares[0] == Approx(3 / 4.5).margin(0.012));
    CHECK(shares[1] == Approx(0.5 / 4.5).margin(0.012));
}

TEST_CASE("a mutation has the given deviation, and a long line of them stays in bounds") {
    Random random = randomFrom(1);
    Genome genome = mutated({}, 32, 0.05, random);
    const double squares =
        std::inner_product(genome.offsets.begin(), genome.offsets.end(), genome.offsets.begin(), 0.0);
    CHECK(std::sqrt(squares / (32 * 32)) == Approx(0.05).epsilon(0.08));
    CHECK(mutated(genome, 32, 0, random) == genome);

    for (int generation = 0; generation < 30; ++generation) {
        genome = mutated(genome, 32, 0.5, random);
    }
    CHECK(std::ranges::max(genome.offsets) == 1);
    CHECK(std::ranges::min(genome.offsets) == -1);
    CHECK(std::ranges::max(genome.diet) <= 1.5);
    for (std::size_t a = 0; a < 32; ++a) {
        CHECK(genome.offsets(a, 3) + genome.offsets(3, a) <= 0.8 + 1e-12);
    }
}

TEST_CASE("an ecosystem turns over, keeps every particle, and has the same bits on any threads") {
    World start = quickEcosystem(GENERATE(Law::Lattice, Law::Tent), 3);
    start.rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce);
    CAPTURE(start.rules.law, start.rules.boundary);
    const World world = stepped(start, 500);
    CHECK(lifeTotalsOf(world).meanGeneration > 2);
    CHECK(lifeTotalsOf(world).dust > 60);
    CHECK(std::ranges::is_permutation(world.particles.id, start.particles.id));
    CHECK(std::ranges::all_of(world.particles.x, [&](float x) { return std::abs(x) <= world.rules.width / 2; }));
    CHECK((stepped(start, 500, 3) == world));
}

TEST_CASE("without mutation every creature has the table as written") {
    World start = quickEcosystem(Law::Lattice, 4);
    start.rules.lifeCycle.mutation = 0;
    const World world = stepped(start, 300);
    REQUIRE(lifeTotalsOf(world).meanGeneration > 1);
    for (const Individual& one : world.ecosystem.living) {
        CHECK(one.genome == Genome{Matrix(5, 0.0), std::vector<double>(5)});
        CHECK(one.family == one.founder);
    }
}

TEST_CASE("where the life cycle cannot work it is refused, with the cause and the key to change") {
    World world = stillHabitat();
    world.rules.boundary = GENERATE(Boundary::Open, Boundary::Respawn);
    CHECK_THROWS_WITH(stepped(world, 1), mentions("dust would drift out") && mentions("world.boundary"));
    world.rules.boundary = Boundary::Bounce;
    world.rules.reach = 0;
    CHECK_THROWS_WITH(stepped(world, 1), mentions("unlimited reach") && mentions("interaction.reach"));
    world.rules.law = GENERATE(Law::Flat, Law::None);
    CHECK_THROWS_WITH(stepped(world, 1), mentions("interaction.law"));
}

} // namespace corpuscle::test

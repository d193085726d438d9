#include "analysis/totals.hpp"
#include "model/bodies.hpp"
#include "model/particle_columns.hpp"
#include "model/type_table.hpp"
#include "step/collisions/contact.hpp"
#include "step/energy.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

/// A unit of mass has a radius of 1.
Rules tableFor(Collisions collisions, Method method = Method::Auto) {
    Rules rules = emptySpace();
    rules.collisions = collisions;
    rules.method = method;
    rules.density = 1 / std::numbers::pi;
    rules.dt = 1;
    return rules;
}

Body bodyWithId(const World& world, ParticleId id) {
    return bodyAt(world.particles, indexOf(world.particles, id).value_or(0));
}

} // namespace

TEST_CASE("a bullet meets its target under every solver, at any moment of the step") {
    const Method method = GENERATE(Method::Direct, Method::Grid, Method::Tree, Method::Precise);
    const float distance = GENERATE(103.0F, 503.0F, 903.0F);
    World world{.rules = tableFor(Collisions::Merge, method)};
    place(world, {.x = -distance, .vx = 1000});
    place(world, {.mass = 4});

    const World merged = stepped(world, 1);
    CHECK(merged.particles.id == std::vector<ParticleId>{1});
    CHECK(merged.particles.mass[0] == 5);
    CHECK(merged.particles.vx[0] == Approx(200));
    CHECK(merged.particles.x[0] == Approx((1000 - distance) / 5));

    world.rules.collisions = Collisions::Bounce;
    const World bounced = stepped(world, 1);
    const double after = 1 - (distance - 3) / 1000;
    CHECK(bodyWithId(bounced, 0).velocity.x == Approx(-600));
    CHECK(bodyWithId(bounced, 0).position.x == Approx(-3 - 600 * after));
    CHECK(bodyWithId(bounced, 1).position.x == Approx(400 * after));

    world.particles.y[0] = 3.01F;
    CHECK(bodyWithId(stepped(world, 1), 0).velocity.x == 1000);
}

TEST_CASE("a bullet meets what lies on its way back from a wall") {
    World world{.rules = tableFor(Collisions::Merge)};
    world.rules.boundary = Boundary::Bounce;
    place(world, {.x = 89, .y = -10, .vx = 100, .vy = 100});
    place(world, {.x = 89, .y = 10});
    CHECK(stepped(world, 1).particles.size() == 1);
}

TEST_CASE("a blow passes along a row within one step") {
    World world{.rules = tableFor(Collisions::Bounce, GENERATE(Method::Auto, Method::Precise))};
    for (int ball = 0; ball < 8; ++ball) {
        place(world, {.x = 3.0F * static_cast<float>(ball), .vx = ball == 0 ? 100.0F : 0.0F});
    }
    const World end = stepped(world, 1);
    CHECK(bodyWithId(end, 7).velocity.x == Approx(100));
    CHECK(totalsOf(end).kineticEnergy == Approx(5000));
}

TEST_CASE("a falling body bounces back to where it started") {
    World world{.rules = tableFor(Collisions::Bounce, Method::Precise)};
    world.rules.g = 1;
    // The time of a radial fall from 4 to 2, with a total mass of 2.
    world.rules.dt = 4 * (0.5 + std::numbers::pi / 4) * 2;
    place(world, {.x = -2});
    place(world, {.x = 2});
    const Body end = bodyWithId(stepped(world, 1), 1);
    CHECK(end.position.x == Approx(2).epsilon(1e-7));
    CHECK(end.velocity.x == Approx(0).margin(1e-7));
}

TEST_CASE("a gas that bounces under its own gravity keeps its energy and momenta") {
    Rules rules = tableFor(Collisions::Bounce);
    rules.width = rules.height = 100;
    rules.dt = 0.1;
    rules.density = 0.3;
    rules.g = GENERATE(10.0, 60.0);
    rules.types[0].massSpread = 0.3;
    rules.types[0].spawn = {.count = 100, .pattern = Pattern::Grid, .speed = 1}; // Many start deep in each other.
    const World start = spawnWorld(rules, GENERATE(0, 7));
    const World end = stepped(start, 200);
    const auto energy = [](const World& world) { return energyOf(world, Workers(1)).value_or(Energy{}).total(); };
    REQUIRE(totalsOf(end).kineticEnergy > -0.3 * energy(start));
    CHECK(energy(end) == Approx(energy(start)).epsilon(0.005));
    CHECK((totalsOf(end).momentum - totalsOf(start).momentum).length() < 0.01);
    CHECK(totalsOf(end).angularMomentum == Approx(totalsOf(start).angularMomentum).margin(1.0));
}

TEST_CASE("two discs that fall together keep bouncing back to where they started") {
    World world{.rules = tableFor(Collisions::Bounce)};
    world.rules.g = 1;
    world.rules.dt = 0.3;
    place(world, {.x = -2});
    place(world, {.x = 2});
    Simulation simulation(stepped(world, 2000));
    std::vector<double> distances;
    while (distances.size() < 40) { // More than a whole bounce.
        simulation.step();
        distances.push_back(bodyWithId(simulation.world(), 1).position.x * 2);
    }
    CHECK(std::ranges::max(distances) == Approx(4).epsilon(0.005));
    CHECK(std::ranges::min(distances) == Approx(2).margin(0.2));
}

TEST_CASE("a heap of discs that bounce keeps its momentum and its energy on any threads") {
    Rules rules = tableFor(Collisions::Bounce);
    rules.width = rules.height = 20;
    rules.law = GENERATE(Law::None, Law::Tent);
    rules.gain = 0;
    const World start = scatteredWorld(rules, 5000, 1, 1.0);
    const World end = stepped(start, 1);
    CHECK((end == stepped(start, 1, 2)));
    CHECK(bodyWithId(end, 0).velocity != bodyWithId(start, 0).velocity);
    CHECK(totalsOf(end).kineticEnergy == Approx(totalsOf(start).kineticEnergy).epsilon(1e-5));
    CHECK((totalsOf(end).momentum - totalsOf(start).momentum).length() < 1e-3);
}

TEST_CASE("no meeting is missed that a look at every pair finds") {
    Rules rules = tableFor(Collisions::Bounce);
    rules.boundary = GENERATE(Boundary::Open, Boundary::Wrap);
    rules.width = 3000;
    rules.height = 700;
    const auto seed = GENERATE(range<std::uint64_t>(1, 6));
    World world = scatteredWorld(rules, 1500, seed, 4.0);
    Particles& all = world.particles;
    for (std::size_t i = 0; i < all.size(); i += 50) { // Giants and bullets go in layers of their own.
        all.mass[i] = static_cast<float>(i);
        all.vx[i + 1] *= 40;
    }
    const World end = stepped(world, 1, 2);
    CHECK(end == stepped(world, 1));
    std::size_t meetings = 0;
    for (std::size_t a = 0; a < all.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            const auto time = timeToTouch(
                rules.collisions, separationInSpace(rules, placeInSpace(all, a), placeInSpace(all, b)),
                velocityInSpace(all, b) - velocityInSpace(all, a), std::sqrt(all.mass[a]) + std::sqrt(all.mass[b]));
            if (time.value_or(2) < 0.999) { // Either may have been turned aside before that.
                ++meetings;
                CHECK((bodyWithId(end, a).velocity != velocityInSpace(all, a) ||
                       bodyWithId(end, b).velocity != velocityInSpace(all, b)));
            }
        }
    }
    CHECK(meetings > 20);
    CHECK(totalsOf(end).kineticEnergy == Approx(totalsOf(world).kineticEnergy).epsilon(1e-5));
}

TEST_CASE("dust grows into planets, and keeps its mass and momentum") {
    Rules rules = tableFor(Collisions::Merge, GENERATE(Method::Direct, Method::Tree, Method::Precise));
    rules.g = 2;
    const World start = scatteredWorld(rules, 150, 3, 0.3);
    const World end = stepped(start, 150);
    CHECK(end.particles.size() < 40);
    CHECK(totalsOf(end).mass == 150);
    CHECK((totalsOf(end).momentum - totalsOf(start).momentum).length() < (rules.method == Method::Tree ? 0.1 : 1e-3));
}

TEST_CASE("a heap at one point merges into one") {
    Rules rules = tableFor(Collisions::Merge);
    rules.types[0].spawn = {.count = 3000, .pattern = Pattern::Point};
    CHECK(stepped(spawnWorld(rules, 1), 1).particles.mass == std::vector{3000.0F});
}

TEST_CASE("a round start has no corners") {
    Rules rules = emptySpace();
    rules.types[0].spawn = {.count = 500, .pattern = Pattern::Point, .speed = 1, .isRound = true};
    const Particles all = spawnWorld(rules, 1).particles;
    double fastest = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        fastest = std::max(fastest, velocityOf(all, i).length());
    }
    CHECK(fastest == Approx(0.99).margin(0.0101));
}

} // namespace corpuscle::test

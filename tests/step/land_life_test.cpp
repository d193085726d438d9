#include "history/annals.hpp"
#include "model/land/land_map.hpp"
#include "step/life/senses.hpp"
#include "step/spawn.hpp"
#include "support/catch.hpp"
#include "support/webs.hpp"

#include <functional>

namespace corpuscle::test {
namespace {

Stroke wallAt(double x, double radius = 0.5) {
    return {.points = {{x, -1e4}, {x, 1e4}}, .radius = radius};
}

/// Two basins, to the left and the right of the middle.
World partedWeb(std::size_t particles) {
    Rules rules = quickWeb(2, Law::Tent, particles).rules;
    rules.land = Land({wallAt(0), wallAt(rules.width / 2)});
    return spawnWorld(rules, 2);
}

std::ptrdiff_t countOf(const World& world, const std::function<bool(Vec2, Membership)>& isCounted) {
    std::ptrdiff_t count = 0;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        count += isCounted(positionOf(world.particles, i), world.particles.membership(i)) ? 1 : 0;
    }
    return count;
}

} // namespace

TEST_CASE("no creature eats, hunts or senses through a wall") {
    World world = stillPond();
    const bool hasWall = GENERATE(true, false);
    world.rules.lifeCycle.bite = 1;
    world.rules.lifeCycle.mouth = 8;
    world.rules.land = Land({wallAt(hasWall ? 12.6 : 400, 0.2)});
    addFounder(world, {0, 0}, 120, {.hunts = 1, .food = 1});
    addFounder(world, {25.2, 0}, 100, {.fear = 1});
    addFounder(world, {0, 400}, 150, {.food = 1});
    addDust(world, {13, 400});

    const std::vector<Outlook> outlooks = outlooksOf(world, livingCreatures(world).all);
    CHECK(outlooks[0].prey.has_value() != hasWall);
    CHECK(outlooks[1].hunter.has_value() != hasWall);
    CHECK((outlooks[2].forFood == Vec3{}) == hasWall);
    CHECK((outlooks[2].fromWalls.x < -1) == hasWall);
    const std::vector<CreatureBody> after = livingCreatures(stepped(world, 20)).all;
    CHECK((after[1].size == 100) == hasWall);
    CHECK((after[2].size == 150) == hasWall);
}

TEST_CASE("a wall across a body cuts it in two, or cuts off a part that becomes dust") {
    World world = stillPond();
    addFounder(world, {0, 0}, 140);
    const double x = GENERATE(1.0, 8.0);
    world.rules.land = Land({wallAt(x, 0.01)});
    const auto beyond = countOf(world, [&](Vec2 place, Membership) { return place.x > x; });
    const World cut = stepped(world, 20);
    CHECK(cut.ecosystem.living.size() == (x == 1 ? 2 : 1));
    CHECK(countOf(cut, [&](Vec2 place, Membership) { return place.x > x; }) == beyond);
    CHECK(std::ranges::count(cut.particles.creature, kDust) == (x == 1 ? 0 : beyond));
}

TEST_CASE("each basin keeps its matter, and no body lies in two") {
    World world = partedWeb(1600);
    world.rules.land = world.rules.land.with({.kind = Terrain::Spring, .points = {{0, 0}}, .radius = 100, .share = 1});
    const auto isLeft = [](Vec2 place, Membership) { return place.x < 0; };
    const World later = stepped(world, 1500);
    CHECK(countOf(later, isLeft) == countOf(world, isLeft));
    CHECK(later.ecosystem.nextId > 60);
    for (Membership place = 0; place < later.ecosystem.living.size(); ++place) {
        const auto left = countOf(later, [&](Vec2 at, Membership owner) { return owner == place && at.x < 0; });
        CHECK((left == 0 || left == std::ranges::count(later.particles.creature, place)));
    }
}

TEST_CASE("a basin's own dust decides whether its creatures are crowded out") {
    World world = stillPond();
    world.rules.lifeCycle = {.enabled = true, .mutation = 0, .dustShare = 0.3, .wind = 0, .mouth = 0};
    world.rules.land = Land({wallAt(0), wallAt(500)});
    for (const double y : {-300, 0, 300}) {
        addFounder(world, {-250, y}, 100);
        addFounder(world, {250, y}, 100);
    }
    for (int count = GENERATE(140, 1000); count > 0; --count) {
        addDust(world, {400, 0});
    }
    const std::vector<CreatureBody> bodies = livingCreatures(stepped(world, 200)).all;
    CHECK(std::ranges::count_if(bodies, [](const CreatureBody& body) { return body.centre.x > 0; }) == 3);
    CHECK(bodies.size() == 5);
}

TEST_CASE("springs take their shares of the new dust, by their seasons") {
    Rules rules = stillPond().rules;
    const double scale = GENERATE(1.0, 4.0);
    rules.land =
        Land({{.kind = Terrain::Spring, .points = {{-200, 0}}, .radius = 50, .share = 0.2 * scale},
              {.kind = Terrain::Spring, .points = {{480, 0}}, .radius = 50, .share = 0.6 * scale, .season = 400}});
    const Landscape land(rules);
    const auto [step, strength] = GENERATE(std::pair(800, 1.0), std::pair(100, 0.5), std::pair(200, 0.0));
    Random random = randomFrom(1);
    std::array<double, 2> shares{};
    for (int count = 0; count < 10'000; ++count) {
        if (const auto place = land.map()->springFor(rules, {}, step, random)) {
            const bool isFirst = (*place - Vec2{-200, 0}).length() < 50.01;
            REQUIRE((isFirst || separation(rules, *place, {480, 0}).length() < 50.01));
            shares[isFirst ? 0 : 1] += 1e-4;
        }
    }
    const double sum = std::max(1.0, scale * (0.2 + 0.6 * strength));
    CHECK(shares[0] == Approx(0.2 * scale / sum).margin(0.015));
    CHECK(shares[1] == Approx(0.6 * strength * scale / sum).margin(0.015));
}

TEST_CASE("life gathers at a spring") {
    Rules rules = quickWeb(3, Law::Tent, 3600).rules;
    const double radius = 0.2 * rules.height;
    rules.land = Land({{.kind = Terrain::Spring, .points = {{0, 0}}, .radius = radius / 2, .share = 1}});
    World world = stepped(spawnWorld(rules, 3), 1000);
    double share = 0;
    for (int count = 0; count < 10; ++count) {
        world = stepped(world, 150);
        const auto near =
            countOf(world, [&](Vec2 at, Membership owner) { return owner < kDust && at.length() < radius; });
        share += 0.1 * static_cast<double>(near) /
                 static_cast<double>(countOf(world, [](Vec2, Membership owner) { return owner < kDust; }));
    }
    CHECK(share > 1.8 * std::numbers::pi * radius * radius / (rules.width * rules.height));
}

TEST_CASE("a current carries dust") {
    World world = stillPond();
    addFounder(world, {0, 400}, 100);
    addDust(world, {0, 0});
    world.rules.land = Land({{.kind = Terrain::Current, .points = {{-400, 0}, {400, 0}}, .radius = 80, .speed = 2}});
    CHECK(stepped(world, 16).particles.x.back() == Approx(2 * 16 * world.rules.dt));
}

TEST_CASE("with one founder, the first creatures are all alike") {
    Rules rules = quickWeb().rules;
    rules.lifeCycle.hasOneFounder = true;
    const std::vector<Individual> living = stepped(spawnWorld(rules, 1), 21).ecosystem.living;
    REQUIRE(living.size() > 3);
    for (const Individual& one : living) {
        CHECK((one.genome == living[0].genome && one.family == 1));
    }
}

TEST_CASE("the history tells of a breach, of what came of it, and of a parting") {
    World world = stepped(partedWeb(1000), 1000);
    const Rules parted = world.rules;
    const auto eventsOf = [&](EventKind kind) { return std::ranges::count(*world.history.events, kind, &Event::kind); };
    Rules rules = parted;
    rules.land = parted.land.with({.points = {{100, 0}}, .radius = 5});
    adoptRules(world, rules);
    CHECK(eventsOf(EventKind::Breach) + eventsOf(EventKind::Parting) == 0);

    rules.land = Land({wallAt(rules.width / 2)});
    adoptRules(world, rules);
    const Event breach = world.history.events->back();
    CHECK((breach.kind == EventKind::Breach && breach.step == 1000 && std::abs(breach.x) < 120));
    world = stepped(world, 3100);
    REQUIRE(eventsOf(EventKind::Aftermath) == 1);
    const Event aftermath = *std::ranges::find(*world.history.events, EventKind::Aftermath, &Event::kind);
    CHECK(aftermath.value == static_cast<double>(std::ranges::count_if(*world.history.species, [&](const auto& one) {
              return one->first <= 1000 && one->last > 1000 && one->last <= aftermath.step;
          })));
    adoptRules(world, parted);
    CHECK(eventsOf(EventKind::Parting) == 1);
}

} // namespace corpuscle::test

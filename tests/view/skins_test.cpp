#include "step/life/fates.hpp"
#include "support/catch.hpp"
#include "support/webs.hpp"
#include "view/creature_words.hpp"
#include "view/mesh.hpp"
#include "view/outlines.hpp"

namespace corpuscle::test {

TEST_CASE("a skin lies just outside its body, and is flat where it presses on another") {
    World world = stillPond();
    addFounder(world, {}, 100);
    const Outline alone = outlinesOf(world, Coloring::Type, 0)[0];
    for (const double turns : {0.0, 0.1, 0.45, 0.8}) {
        CHECK(alone.pointAt(turns).length() > 12);
        CHECK(alone.pointAt(turns).length() < 15);
    }
    addFounder(world, {16, 0}, 100);
    const Outline pressed = outlinesOf(world, Coloring::Type, 0)[0];
    CHECK(pressed.pointAt(0).x < 9);
    CHECK(pressed.pointAt(0.5) == alone.pointAt(0.5));
}

TEST_CASE("only a hunter has teeth, and each death leaves other remains") {
    World world = stillPond();
    addFounder(world, {}, 100, {.hunts = 1});
    for (const Fate fate : {Fate::Eaten, Fate::Starved, Fate::Crowded}) {
        dealFate(world, addFounder(world, {100, 0}, 50).id, fate);
    }
    addFounder(world, {200, 0}, 100);
    world.step += 100;
    const std::vector<Outline> outlines = outlinesOf(world, Coloring::Type, 0);
    REQUIRE(outlines.size() == 5);
    CHECK(outlines[0].teeth > outlines[1].teeth);
    CHECK(outlines[2].longestRadius() < outlines[3].longestRadius());
    CHECK(outlines[3].wrinkles > 0);
    CHECK(outlines[3].torn == 0);
    CHECK(outlines[4].longestRadius() > outlines[3].longestRadius());
    CHECK(outlines[4].torn > 0);
}

TEST_CASE("a skin shows on both sides of a wrapped edge, and can be turned off") {
    World world = stillPond();
    addFounder(world, {}, 100);
    const std::size_t one = collectMesh(shotOf(world, {}, {500, 500})).size();
    addFounder(world, {499, 0}, 100);
    CHECK(one > 0);
    CHECK(collectMesh(shotOf(world, {}, {500, 500})).size() == 3 * one);
    CHECK(collectMesh(shotOf(world, {.skin = false}, {500, 500})).empty());
}

TEST_CASE("words say what a creature is and does") {
    World world = stillPond();
    addFounder(world, {}, 200, {.size = 0.6, .hunts = 1, .food = 1});
    addFounder(world, {80, 0}, 60, {.size = -0.5, .fear = 1, .armour = 0.8});
    const auto words = [&](Membership place) {
        const std::vector<CreatureBody> bodies = livingCreatures(world).all;
        return kindOf(world.rules, world.ecosystem.living[place].genome, place == 0) + ", " +
               std::string(doingOf(world, bodies, place, outlooksOf(world, bodies)[place]));
    };
    CHECK(words(0) == "large hunter, chasing");
    CHECK(words(1) == "small armoured grazer, fleeing");
    world.ecosystem.living[1].situation = {.bittenBy = 1, .bittenAt = world.step};
    CHECK(words(0) == "large hunter, eating");
    CHECK(words(1) == "small armoured grazer, being eaten");
}

} // namespace corpuscle::test

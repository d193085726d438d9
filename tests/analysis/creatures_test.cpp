#include "analysis/creatures.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"

namespace corpuscle::test {

TEST_CASE("an even gas has no creatures") {
    World world = scatteredWorld(roomyTorus(), 1024, GENERATE(range(1, 9)));
    // Scattered at random, it has at most a chance knot.
    CHECK(std::ranges::count(findCreatures(world).ofParticle, kNoCreature) > 1000);
    for (int i = 0; i < 1024; ++i) {
        const auto [row, column] = std::div(i, 32);
        world.particles.x[i] = (static_cast<float>(32 * column - 496) * 1000 + 16 * world.particles.x[i]) / 1024;
        world.particles.y[i] = (static_cast<float>(32 * row - 496) * 1000 + 16 * world.particles.y[i]) / 1024;
    }
    CHECK(findCreatures(world).all.empty());
    CHECK(findCreatures(World{.rules = roomyTorus()}).all.empty());
}

TEST_CASE("clumps among dust are found with the largest first") {
    World world = scatteredWorld(roomyTorus(), 100, 1);
    world.rules.boundary = GENERATE(Boundary::Wrap, Boundary::Bounce, Boundary::Open);
    addClump(world, {-200, 100}, 200, {1, 0});
    addClump(world, {250, -50}, 400);
    const CreatureBodies creatures = findCreatures(world);
    REQUIRE(creatures.all.size() == 2);
    CHECK(static_cast<double>(creatures.all[0].size) == Approx(400).margin(5));
    CHECK((creatures.all[1].centre - Vec3{-200, 100}).length() < 5);
    CHECK(creatures.all[1].velocity.x == Approx(1).margin(0.03));
    CHECK(creatures.all[0].radius == Approx(kClumpRadius / std::numbers::sqrt2).epsilon(0.1));
    CHECK(creatures.ofParticle.back() == 0);
}

TEST_CASE("a creature across the seam is one") {
    World world{.rules = roomyTorus()};
    addClump(world, {495, -490}, 500);
    const CreatureBodies creatures = findCreatures(world);
    REQUIRE(creatures.all.size() == 1);
    CHECK(creatures.all[0].size == 500);
    CHECK((creatures.all[0].centre - Vec3{495, -490}).length() < 4);
}

} // namespace corpuscle::test

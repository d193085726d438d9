#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "view/dots.hpp"

namespace corpuscle::test {

TEST_CASE("a wrapped world tiles, and a walled one does not") {
    World world = worldWithParticleAt(10, 0);
    const Camera farAway{{1000, 0}, 100, kPicture};
    std::vector<Dot> dots;
    collectDots(world, farAway, {}, dots);
    REQUIRE(dots.size() == 2);
    CHECK(dots[0].x == 40.0F);
    CHECK(dots[1].x == 440.0F);

    world.rules.boundary = Boundary::Bounce;
    collectDots(world, farAway, {}, dots);
    CHECK(dots.empty());
}

TEST_CASE("a thinned crowd has the same light") {
    World world = worldWithParticleAt(0, 0);
    for (ParticleId id = 1; id < 64; ++id) {
        world.particles.add({.id = id});
    }
    std::vector<Dot> all;
    std::vector<Dot> thinned;
    collectDots(world, {{}, 10, kPicture}, {}, all);
    collectDots(world, {{}, 10, kPicture}, {.thinning = 4}, thinned);
    REQUIRE(thinned.size() == 16);
    CHECK(thinned[0].radius == 2.0F * all[0].radius);
}

} // namespace corpuscle::test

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
    for (ParticleId id = 1; id < 2048; ++id) {
        world.particles.add({.id = id});
    }
    std::vector<Dot> all;
    std::vector<Dot> thinned;
    collectDots(world, {{}, 40, kPicture}, {}, all);
    collectDots(world, {{}, 40, kPicture}, {.thinning = 4}, thinned);
    REQUIRE(thinned.size() == 512);
    CHECK(thinned[0].radius == 2.0F * all[0].radius);
}

TEST_CASE("however large the dots are, they cover a bounded number of pixels") {
    World world = worldWithParticleAt(0, 0);
    for (ParticleId id = 1; id < 300; ++id) {
        world.particles.add({.id = id, .mass = 1e6});
    }
    std::vector<Dot> dots;
    collectDots(world, {{}, 100, kPicture}, {}, dots);
    double covered = 0;
    for (const Dot& dot : dots) {
        covered += std::min(3.0 * dot.radius * dot.radius, kPicture.x * kPicture.y);
    }
    CHECK(covered < 25 * kPicture.x * kPicture.y);
    CHECK(dots.size() >= 300);
}

TEST_CASE("thinning a crowd neither hides a lone body nor swells a sun") {
    World world = worldWithParticleAt(0, 0);
    addType(world.rules, {.name = "lone"});
    for (ParticleId id = 1; id < 4000; ++id) {
        world.particles.add({.id = id});
    }
    const ParticleId id = GENERATE(4000, 4001);
    world.particles.add(GENERATE(true, false) ? Particle{.id = id, .type = 1, .x = 3}
                                              : Particle{.id = id, .x = 3, .mass = 900});
    std::vector<Dot> all;
    std::vector<Dot> thinned;
    collectDots(world, {{}, 100, {400, 400}}, {}, all);
    collectDots(world, {{}, 100, {400, 400}}, {.thinning = 4}, thinned);
    CHECK(thinned.back().x == all.back().x);
    CHECK(thinned.back().radius == all.back().radius);
}

} // namespace corpuscle::test

#include "app/camera_rig.hpp"
#include "render/dots.hpp"
#include "support/catch.hpp"

namespace corpuscle::test {
namespace {

constexpr Vec2 kPicture{800, 400};

/// A wrapped world of 100 x 100, with one particle.
World worldWithParticleAt(float x, float y) {
    World world{.rules = {.width = 100, .height = 100, .boundary = Boundary::Wrap}};
    addType(world.rules, {.name = "only"});
    world.particles.add({.x = x, .y = y});
    return world;
}

Frame frameOf(const World& world) {
    return {.state = std::make_shared<State>(State{.world = world}), .census = std::make_shared<Census>()};
}

} // namespace

TEST_CASE("the point under the cursor stays there all through a zoom") {
    const World world = worldWithParticleAt(0, 0);
    CameraRig rig;
    View view;
    rig.update(frameOf(world), view, kPicture, 0.0, 0.0);
    const Vec2 cursor{650, 90};
    const Vec2 anchor = rig.camera().toWorld(cursor);
    rig.zoom(view, world, 4.0, cursor);
    for (int frame = 0; frame < 100; ++frame) {
        rig.update(frameOf(world), view, kPicture, 0.0, 0.016);
        REQUIRE((rig.camera().toWorld(cursor) - anchor).length() < 1e-9);
    }
    CHECK_FALSE(rig.isMoving());
    CHECK(std::abs(rig.camera().span - 25.0) < 1e-9);
}

TEST_CASE("the camera follows a particle over the seam without a jump") {
    CameraRig rig;
    View view;
    rig.update(frameOf(worldWithParticleAt(48, 0)), view, kPicture, 0.0, 0.0);
    rig.follow(view, Subject{0});
    rig.update(frameOf(worldWithParticleAt(48, 0)), view, kPicture, 0.0, 100.0);
    rig.update(frameOf(worldWithParticleAt(-49, 0)), view, kPicture, 0.0, 0.001);
    CHECK(rig.camera().centre.x == 51.0);

    World emptied = worldWithParticleAt(0, 0);
    emptied.particles = {};
    rig.update(frameOf(emptied), view, kPicture, 0.0, 0.001);
    CHECK_FALSE(rig.subject().has_value());
}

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

#include "support/catch.hpp"
#include "support/clumps.hpp"
#include "support/pictures.hpp"
#include "view/camera_rig.hpp"

namespace corpuscle::test {

TEST_CASE("the point under the cursor stays there all through a zoom") {
    const World world = worldWithParticleAt(0, 0);
    CameraRig rig;
    View view;
    rig.update(world, {}, view, kPicture, 0.0, 0.0);
    const Vec2 cursor{650, 90};
    const Vec2 anchor = rig.camera().toWorld(cursor);
    rig.zoom(view, world, 4.0, cursor);
    for (int frame = 0; frame < 100; ++frame) {
        rig.update(world, {}, view, kPicture, 0.0, 0.016);
        REQUIRE((rig.camera().toWorld(cursor) - anchor).length() < 1e-9);
    }
    CHECK_FALSE(rig.isMoving());
    CHECK(std::abs(rig.camera().span - 25.0) < 1e-9);
}

TEST_CASE("the camera follows a particle over the seam without a jump") {
    CameraRig rig;
    View view;
    rig.update(worldWithParticleAt(48, 0), {}, view, kPicture, 0.0, 0.0);
    rig.follow(view, Subject{0});
    rig.update(worldWithParticleAt(48, 0), {}, view, kPicture, 0.0, 100.0);
    rig.update(worldWithParticleAt(-49, 0), {}, view, kPicture, 0.0, 0.001);
    CHECK(rig.camera().centre.x == 51.0);

    World emptied = worldWithParticleAt(0, 0);
    emptied.particles = {};
    rig.update(emptied, {}, view, kPicture, 0.0, 0.001);
    CHECK_FALSE(rig.subject().has_value());
}

TEST_CASE("the camera stays with a creature that joins a larger one") {
    World world{.rules = roomyTorus()};
    addClump(world, {-200, 0}, 100);
    addClump(world, {200, 0}, 300);
    const Census census(world, Census());
    CameraRig rig;
    View view;
    rig.update(world, census, view, kPicture, 0.0, 0.0);
    rig.follow(view, Subject{0, census.clumpOf(0)});
    rig.update(world, census, view, kPicture, 0.0, 100.0);
    CHECK(view.x == Approx(-200).margin(10));

    std::transform(world.particles.x.begin(), world.particles.x.begin() + 100, world.particles.x.begin(),
                   [](float x) { return x + 400; });
    rig.update(world, Census(world, census), view, kPicture, 0.0, 100.0);
    CHECK(view.x == Approx(200).margin(10));
}

} // namespace corpuscle::test

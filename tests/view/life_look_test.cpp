#include "model/particle_columns.hpp"
#include "step/life/fates.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"
#include "view/life_look.hpp"

namespace corpuscle::test {

TEST_CASE("the newborn flash, and the dead are sparks that fade to faint dust") {
    World world = stillHabitat();
    world.rules.lifeCycle.mouth = 0;
    addCreature(world, {-300, 0}, 50);
    addCreature(world, {300, 0}, 50);
    const Color red{255, 0, 0};
    const auto lookOf = [&](ParticleId id) {
        return LifeLook(world, Coloring::Type).of(indexOf(world.particles, id).value_or(0), red);
    };
    dealFate(world, 1, Fate::Divided);
    dealFate(world, 2, Fate::Killed);
    CHECK(lookOf(0).color.green > 150);
    CHECK(lookOf(50).color.red > 200);

    world = stepped(world, 600);
    CHECK(lookOf(0).color == red);
    CHECK(lookOf(50).color.red < 128);
    CHECK(lookOf(50).size < 0.6);
}

} // namespace corpuscle::test

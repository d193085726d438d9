#include "analysis/kept_creature.hpp"
#include "edits/stamp.hpp"
#include "sharing/creature_file.hpp"
#include "support/catch.hpp"
#include "support/webs.hpp"

namespace corpuscle::test {

TEST_CASE("a kept creature keeps the genes of the food web through its line and a stamp") {
    World world = grownWeb(100);
    std::vector<std::uint32_t> members;
    for (std::uint32_t i = 0; i < world.particles.size(); ++i) {
        if (world.particles.creature[i] == 0) {
            members.push_back(i);
        }
    }
    const KeptCreature kept = parseCreature(creatureLine(takeCreature(world, {}, members, "kept")), "line");
    stampInto(world, {std::make_shared<const KeptCreature>(kept)});
    CHECK(world.ecosystem.living[0].genome.food != 0);
    CHECK(world.ecosystem.living.back().genome == world.ecosystem.living[0].genome);
}

} // namespace corpuscle::test

#include "edits/stamp.hpp"
#include "sharing/creature_file.hpp"
#include "sharing/gallery.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {

TEST_CASE("each built-in creature holds together in a stranger's world, turned") {
    CHECK(creatureFiles().size() >= 8);
    for (const EmbeddedFile& file : creatureFiles()) {
        CAPTURE(file.name);
        const auto specimen = std::make_shared<const KeptCreature>(parseCreature(file.content, file.name));
        World host{.rules = sceneOf(specimen->world.rules.law == Law::Tent ? "life" : "colony", 3000, 12).rules};
        stampInto(host, {specimen, {}, 2.0});
        const CreatureBodies clumps = findClumps(stepped(host, 400));
        REQUIRE_FALSE(clumps.all.empty());
        CHECK(10 * clumps.all[0].size >= 8 * specimen->world.particles.size());
    }
}

TEST_CASE("a stamped creature founds a family in an ecosystem") {
    World world = stepped(spawnWorld(findGalleryScene(kFirstScene).value_or(Scene{}).rules, 1), 600);
    const auto guest = std::ranges::find(creatureFiles(), "ripple.creature", &EmbeddedFile::name);
    const CreatureId founder = world.ecosystem.nextId;
    stampInto(world, {std::make_shared<const KeptCreature>(parseCreature(guest->content, guest->name))});
    world = stepped(world, 2000);
    CHECK(std::ranges::count(world.ecosystem.living, founder, &Individual::founder) >= 2);
}

} // namespace corpuscle::test

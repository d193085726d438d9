#include "support/files.hpp"
#include "support/worlds.hpp"

#include <corpuscle/measures.hpp>
#include <corpuscle/world_file.hpp>

namespace corpuscle::test {

TEST_CASE("a world file comes back from each form") {
    const ScratchFolder folder;
    WorldFile file = makeWorldFile("ecosystem", 2, {"recipe.particles=300", "life_cycle.gather_steps=200"});
    const World start = file.world;
    file.world = stepped(file.world, 220);
    file.moment = 220;
    for (const char* name : {"a.corpuscle", "a.PNG", "a.toml", "a.txt", "a.csv"}) {
        saveWorldFile(folder / name, file, {32, 32});
    }
    CHECK((openWorldFile(folder / "a.corpuscle").world == file.world));
    CHECK((openWorldFile(folder / "a.PNG").world == file.world));
    CHECK((openWorldFile(folder / "a.toml").world == start));
    CHECK(openWorldFile(contentOf(folder / "a.txt")).moment == 220);
    CHECK(openWorldFile(folder / "a.csv").world.particles.size() == 300);
    CHECK((decodeWorldFile(listKeys(file)).world == start));

    const std::vector<CreatureFacts> creatures = listCreatures(file.world);
    saveCreatureFile(folder / "a.creature", file, 0);
    CHECK(openWorldFile(folder / "a.creature").world.particles.size() == creatures.at(0).particles);
    CHECK_THROWS_WITH(saveCreatureFile(folder / "a.creature", file, creatures.size()), mentions("no creature"));
}

TEST_CASE("a key that is refused leaves the world file as it was") {
    WorldFile file = openWorldFile("pond");
    const World before = file.world;
    CHECK_THROWS_WITH(setKeys(file, {"world.drag=1", "world.dt=-1"}), mentions("world.dt"));
    CHECK((file.world == before));
    setKeys(file, {"world.drag=1"});
    CHECK(file.world.rules.drag == 1.0);
}

TEST_CASE("an invalid world is refused by all that reads it") {
    WorldFile file = openWorldFile("pond");
    file.world.particles.type[0] = kMaxTypes;
    CHECK_THROWS_AS(paintPicture(file, {8, 8}), Error);
    CHECK_THROWS_AS(encodeWorldFile(file, Form::Table), Error);
    CHECK_THROWS_AS(setKeys(file, {"world.drag=1"}), Error);
    CHECK_THROWS_AS(listCreatures(file.world), Error);
    CHECK_THROWS_AS(measureWorld(file.world), Error);
}

} // namespace corpuscle::test

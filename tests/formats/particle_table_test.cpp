#include "formats/csv_writer.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

/// Its types are amber and teal.
WorldFile twoTypes() {
    return worldFileOf({.rules = emptySpace(2)});
}

} // namespace

TEST_CASE("a table as people save it reads as the clean one") {
    const std::string text =
        GENERATE("type,x,y\namber,-1.5,2000\nteal,0.25,3", "type;x;y\namber;-1,5;2000\nteal;0,25;3",
                 "type\tx\ty\namber\t-1,5\t2.000,0\nteal\t0,25\t3",
                 "\"type\",\"x\",\"y\"\n\"amber\",\"-1,5\",2000\nteal,\"0,25\",3",
                 " Y , X ,TYPE\n2000, -1.5 , Amber\n3,.25,TEAL",
                 "note,type,x (m),y [m],\n\"a,\nb\",0,-1.5,\"2,000\",\n,1.0,0.25,3,",
                 "My x and y, run 2\nseed = 5\n\ntype,x,y\n\namber,\u22121.5,2E3\n,,\nteal,2.5e-1,+3\n\n",
                 "# type x y\namber  -1.5 2000\nteal    0.25   3",
                 "sep=;\ntype;x;y\namber;-1,5;2\u00a0000\ntype;x;y\nteal;0,25;3");
    CAPTURE(text);
    const WorldFile current = twoTypes();
    const World world = opened(text, &current).world;
    REQUIRE(world.particles.size() == 2);
    CHECK(world.particles.at(0) == Particle{0, 0, -1.5, 2000, 0, 0, 1});
    CHECK(world.particles.at(1) == Particle{1, 1, 0.25, 3, 0, 0, 1});
    CHECK(world.nextId == 2);
}

TEST_CASE("our table reads back exactly, and no name in it is a formula") {
    Rules rules = randomRules(Law::Tent, 10, 1);
    const std::vector<std::string> names{"=1+1",  "-2",    "@a", "'=b",        "a,\"b\"",
                                         " pad ", "Ωμέγα", "海", "two\nlines", "0"};
    for (std::size_t type = 0; type < names.size(); ++type) {
        rules.types[type].name = names[type];
    }
    const WorldFile current{.world = scatteredWorld(rules, 500, 1, 1e-7)};
    std::string text;
    writeParticleCsv(current.world, [&](std::string_view piece) { text += piece; });
    CHECK_THAT(text,
               mentions(",'=1+1,") && mentions(",'-2,") && mentions(",'@a,") && !mentions(",=") && !mentions(",@"));
    CHECK(opened(text, &current).world == current.world);
}

TEST_CASE("a table opened alone gets types and room for its particles") {
    const WorldFile document = opened("type;x;y\ncaf\xe9;5000;1\nRed;0;0\nred;1;1");
    const Rules& rules = document.world.rules;
    REQUIRE(rules.types.size() == 2);
    CHECK(rules.types[0].name == "café");
    CHECK(rules.types[1].spawn.count == 2);
    CHECK(rules.width >= 10000);
    CHECK_THAT(notesOf(document), mentions("holds only particles"));
    CHECK(opened("x,y,type\n0,0,3").world.rules.types.size() == 4);
}

TEST_CASE("a wrong or ambiguous table is refused with the line, the column and the text") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"x,y\n1,2\n3,NaN", "line 3, column 2: y is \"NaN\", but must be a finite number"},
        {"x,y\n1,1e39", "small enough for single precision"},
        {"x,y\n,2", "line 2, column 1: x is empty"},
        {"x,y\n1,5,2,5", "a decimal comma too"},
        {"x,y,vx\n1,2", "before the column \"vx\""},
        {"x\ty\n1,234\t5", "could be 1234 or 1.234"},
        {"x;y\n1.5;2\n1,5;2", "line 3, column 1"},
        {"x,y,X\n1,2,3", "the second column for x"},
        {"x,y,type\n1,2,tael", "did you mean \"teal\"?"},
        {"x,y,type\n1,2,2", "an index from 0 to 1"},

        {"x,y,mass\n1,2,-1", "mass is \"-1\", but must be above 0"},
        {"id,x,y\n4,1,2\n4,3,4", "line 3, column 1: id is 4 as on line 2"},
        {"id,x,y\n0,1,2\nnext,3,4", "id is \"next\""},
        {"x,y\n\"1,2\n3,4", "never closed"},
    }));
    const WorldFile current = twoTypes();
    CHECK_THAT(refusalOf(text, &current), mentions(message));
}

} // namespace corpuscle::test

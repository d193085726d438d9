#include "formats/csv_writer.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

std::vector<double> attractionsOf(const WorldFile& document) {
    const Matrix& matrix = document.world.rules.attraction;
    return {matrix.begin(), matrix.end()};
}

} // namespace

TEST_CASE("a matrix reads the same however it is laid out") {
    const std::string text =
        GENERATE("0.5,-1\n0.25,0", "0.5\t-1\n0.25\t0\n", "0.5 -1 0.25 0", "0.5\n-1\n0.25\n0", "  0.5   -1\n 0.25    0",
                 "0,5;-1\n0,25;0", "0,5\t-1,0\n0,25\t0,0", "0,5 -1,0\n0,25 0,0", "\"0,5\",\"-1\"\n\"0,25\",\"0\"",
                 "5E-1, \u22121\n2.5e-1, +0", "sep=;\n0.5;-1\n0.25;0",
                 "My forces, version two\n\n0.5;-1;;\n;;;\n0.25;0;;\nby me", "Forces\n,,0.5,-1\n,,0.25,0",
                 ",0,1\n0,0.5,-1\n1,0.25,0", "   1   2\n1  0.5  -1\n2  0.25  0", "0.5,-1,checked\n0.25,0");
    CAPTURE(text);
    const WorldFile document = opened(text);
    CHECK(attractionsOf(document) == std::vector<double>{0.5, -1, 0.25, 0});
    CHECK(document.world.rules.types[0].name == "amber");
}

TEST_CASE("a matrix takes names from either edge, in any order") {
    const std::string text =
        GENERATE(",x,y\nx,0.5,-1\ny,0.25,0", "to,x,y\nx,0.5,-1\ny,0.25,0", "x\ty\n0.5\t-1\n0.25\t0\n!",
                 "x,0.5,-1\ny,0.25,0", "x y\nx 0.5 -1\ny 0.25 0", "Title\n;Y;X\nx;-1;0,5\ny;0;0,25",
                 "y,x,\n-1,0.5,x\n0,0.25,y", ",x,y,note\nx,0.5,-1,checked\ny,0.25,0,");
    const bool hasOnlyHeader = text.ends_with('!'); // With x and y, that is a table of particles.
    CAPTURE(text);
    const WorldFile document = opened(hasOnlyHeader ? replaced(replaced(text, "y", "z"), "!", "") : text);
    CHECK(attractionsOf(document) == std::vector<double>{0.5, -1, 0.25, 0});
    CHECK(document.world.rules.types[0].name == "x");
}

TEST_CASE("a copied matrix pastes back exactly, into the running world") {
    const std::size_t types = GENERATE(1, 2, 9, 32);
    const Rules rules = randomRules(Law::Lattice, types, 1);
    const WorldFile current{.world = stepped(scatteredWorld(rules, 20, 1), 2)};
    World expected = current.world;
    expected.rules.attraction = randomRules(Law::Tent, types, 2).attraction;
    const WorldFile document = openPasted(matrixClipboardText(expected.rules.attraction), &current);
    CHECK(document.world == expected);
    CHECK(document.scene().rules == expected.rules);
}

TEST_CASE("a pasted matrix is matched with the open world's types by name") {
    const WorldFile current = opened(fixture("scene-format-1.toml"));
    CHECK(attractionsOf(opened(",海,Amber\n海,1,2\nAmber,3,4", &current)) == std::vector<double>{4, 3, 2, 1});
    CHECK(opened("'=1+1,1,2\nБ,3,4", &current).world.rules.types[0].name == "=1+1");
    CHECK_THAT(refusalOf("海,1,2\nambre,3,4", &current), mentions("did you mean \"amber\"?"));
    const WorldFile larger = opened(fixture("matrix.csv"), &current);
    CHECK(larger.world.rules.types.size() == 3);
    CHECK_THAT(notesOf(larger), mentions("does not fit"));
}

TEST_CASE("a wrong or ambiguous matrix is refused with the line, the column and the text") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"1,2,3\n4,5\n7,8,9", "line 2, column 2: the row ends at \"5\" after 2 entries"},
        {"1,2\n3,#REF!", "line 2, column 2: the entry is \"#REF!\""},
        {"1,2,3\n4,,6\n7,8,9", "line 2, column 2: the entry is empty"},
        {",2,3\n4,5,6\n7,8,9", "line 1, column 1: the entry is empty"},
        {"1 2\n3 4\n5 6\n7 8\n9 1\n2 3\n4 5\n6 7", "needs a header with the columns x and y"},
        {"a,b,c,d\n1,2,3,4", "line 2"},
        {"1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8", "line 1"},
        {",a,b\na,1,2\nc,3,4", "line 3, column 1: the row \"c\" has no column"},
        {"a,1,2\na,3,4", "\"a\" again"},
        {"1,234\t2\n3\t4", "could be 1234 or 1.234"},
        {"0.5;0,5\n1;1", "use one of them throughout"},
    }));
    CAPTURE(text);
    CHECK_THAT(refusalOf(text), mentions(message));
    CHECK_THAT(refusalOf(matrixClipboardText(Matrix(33, 0.5))), mentions("the limit is 32 types"));
}

} // namespace corpuscle::test

#include "formats/opening.hpp"
#include "sharing/share_line.hpp"
#include "support/catch.hpp"
#include "support/random_edits.hpp"
#include "support/states.hpp"

namespace corpuscle::test {
namespace {

std::string lineWith(const std::string& edits) {
    return packLine(kShareLine, "# step 10\n" + formatScene(sceneOf("classic", 20)) + '\0' + edits, 2);
}

std::string refusalOfLine(const std::string& line) {
    return failureOf([&] { parseShareLine(line); }).value_or("");
}

} // namespace

TEST_CASE("any edits lead from their line to the very same world") {
    const auto seed = GENERATE(range<std::uint64_t>(1, 21));
    CAPTURE(seed);
    Random random = randomFrom(seed);
    LiveWorld live(stateOf(seed % 2 == 0 ? "ecosystem" : "life", 100, seed), 1);
    for (int turn = 0; turn < 60; ++turn) {
        failureOf([&] { random.below(2) == 0 ? live.step() : live.apply(randomEdit(sceneOf(live), random)); });
    }
    live.apply(Release{});
    const Journey journey = live.capture().journey;
    REQUIRE(journey.start() != nullptr);
    WorldFile file = openPasted(shareLine(*journey.start(), live.world().step, journey.edits()));
    goToMoment(file, 1);
    CHECK((file.world == live.world()));
    CHECK(file.origin == live.origin());
}

TEST_CASE("the edits of format 2 keep their spelling") {
    const SharedScene shared = parseShareLine(lineWith("3 current 1 2 30 1 0 0 0 1 0 3 0.5 4 rename 7 5 a b c "));
    REQUIRE(shared.edits.size() == 2);
    const auto& current = std::get<SetCurrent>(shared.edits[0].edit);
    CHECK(current.disc == Disc{{1, 2}, 30});
    CHECK(current.current == Current::Stir);
    CHECK(shared.edits[1].step == 7);
    CHECK(std::get<Rename>(shared.edits[1].edit).name == "a b c");
}

TEST_CASE("a line's edits are checked as it is opened") {
    const auto [edits, cause] = GENERATE(table<std::string, std::string>({
        {"11 release 0 0 ", "edit 1 is not valid: the value \"11\" is out of range"},
        {"0 release 0 0 0 release nan 0 ", "edit 2 is not valid"},
        {"0 release 0 1e39 ", "out of range"},
        {"0 release 0 ", "cut short"},
        {"0 explode ", "there is no kind \"explode\""},
        {"0 erase 0 0 -1 1 0 0 0 1 0 ", "out of range"},
        {"0 paint 0 0 1 1 0 0 0 1 0 0 100001 0 0 ", "\"100001\" is out of range"},
        {"0 fate 1 2 ", "out of range"},
        {"0 rules 1 0 999999 0 0  ", "out of range"},
        {"0 rules 1 0 0 0 3 a=1 ", "its rules"},
        {"0 stamp 0 0 0 3 abc ", "its creature"},
    }));
    CHECK_THAT(refusalOfLine(lineWith(edits)), mentions(cause));
}

TEST_CASE("too many edits are refused by both ends") {
    std::string many;
    Random random = randomFrom(1);
    Journey journey(sceneOf("classic", 20));
    for (std::size_t count = 0; count < kMostJourneyEdits; ++count) {
        many += "0 carry 0 0 ";
        journey.add({0, Carry{{random.uniform(), random.uniform()}}});
    }
    CHECK(refusalOfLine(lineWith(many)).empty());
    CHECK_THAT(refusalOfLine(lineWith(many + "0 carry 0 0 ")), mentions("more than 10,000 edits"));
    CHECK_THROWS_WITH(shareLine(*journey.start(), 1, journey.edits()), mentions("50,000 characters at most"));
    journey.add({0, Release{}});
    CHECK(journey.start() == nullptr);
}

} // namespace corpuscle::test

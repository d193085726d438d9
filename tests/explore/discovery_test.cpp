#include "explore/breeding.hpp"
#include "explore/discovery.hpp"
#include "explore/scenes.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <algorithm>
#include <thread>

namespace corpuscle::test {
namespace {

template <class Condition>
Findings findingsOnce(Discovery& discovery, Condition condition) {
    for (;;) {
        if (Findings findings = discovery.findings(); condition(findings)) {
            return findings;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

Findings findingsAfter(Discovery& discovery, std::uint64_t tried) {
    return findingsOnce(discovery, [&](const Findings& findings) { return findings.tried >= tried; });
}

} // namespace

TEST_CASE("a discovery keeps the best that it has tried") {
    Discovery discovery(1);
    discovery.start({.source = FromRecipe{quickRecipe()}, .seed = 10, .keep = 3});
    const Findings findings = findingsAfter(discovery, 10);
    discovery.stop();
    REQUIRE(findings.finds.size() == 3);

    double best = 0;
    for (std::uint64_t seed = 10; seed < 10 + findings.tried; ++seed) {
        best = std::max(best, runTrial(makeScene(quickRecipe(), seed)).value_or(Trial{}).score);
    }
    CHECK(std::ranges::any_of(findings.finds, [&](const Find& find) { return find.rating.score == best; }));
    for (const Find& find : findings.finds) {
        CHECK(*find.scene == makeScene(quickRecipe(), find.scene->seed));
        CHECK(find.world->seed == find.scene->seed);
    }
}

TEST_CASE("a stopped discovery tries no more while its finds move on") {
    Discovery discovery;
    discovery.start({.source = FromRecipe{quickRecipe()}});
    findingsAfter(discovery, 2);
    discovery.stop();
    const Findings stopped = discovery.findings();
    CHECK_FALSE(stopped.isSearching);
    const std::uint64_t step = stopped.finds[0].world->step;
    const Findings later =
        findingsOnce(discovery, [&](const Findings& findings) { return findings.finds[0].world->step > step + 6; });
    CHECK(later.tried == stopped.tried);
    CHECK(later.finds[0].scene == stopped.finds[0].scene);

    discovery.resume();
    CHECK(findingsAfter(discovery, stopped.tried + 1).isSearching);
}

TEST_CASE("a thumbnail is its scene's own run") {
    Discovery discovery(3);
    discovery.start({.source = FromRecipe{quickRecipe()}, .keep = 1});
    findingsAfter(discovery, 3);
    discovery.stop();
    const Find find = discovery.findings().finds[0];
    REQUIRE(find.isFullSize());
    const auto hasMoved = [&](const Findings& findings) { return findings.finds[0].world != find.world; };
    const World shown = *findingsOnce(discovery, hasMoved).finds[0].world;
    CHECK(shown == stepped(spawnWorld(find.scene->rules, find.scene->seed), static_cast<int>(shown.step)));
}

TEST_CASE("a new request shows nothing of the old one") {
    const Scene a = makeScene(quickRecipe(), 1);
    const Scene b = makeScene(quickRecipe(), 2);
    Discovery discovery(1);
    discovery.start({.source = FromMutations{a, 0.4}, .seed = 100});
    CHECK(*findingsAfter(discovery, 1).finds[0].scene == mutate(a, 0.4, 100));
    discovery.start({.source = FromCrossing{a, b}, .seed = 200});
    for (const Find& find : findingsAfter(discovery, 2).finds) {
        CHECK(*find.scene == cross(a, b, find.scene->seed));
    }
}

TEST_CASE("a discovery with a bad recipe ends and says why") {
    Discovery discovery;
    discovery.resume();
    CHECK_FALSE(discovery.findings().isSearching);
    discovery.start({.source = FromRecipe{{.massMin = 9}}});
    CHECK_THAT(findingsOnce(discovery, [](const Findings& findings) { return !findings.isSearching; }).error,
               mentions("recipe.mass_max"));
}

} // namespace corpuscle::test

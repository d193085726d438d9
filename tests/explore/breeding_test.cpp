#include "explore/breeding.hpp"
#include "model/validation.hpp"
#include "support/catch.hpp"

namespace corpuscle::test {
namespace {

bool sharesCell(const Scene& a, const Scene& b, std::size_t row, std::size_t column) {
    return std::ranges::all_of(matrixParameters(), [&](const MatrixParameter& parameter) {
        return (a.rules.*parameter.member)(row, column) == (b.rules.*parameter.member)(row, column);
    });
}

} // namespace

TEST_CASE("a mutation strays in proportion to its distance") {
    const Scene parent = makeScene({}, 1);
    const auto strayed = [&](double distance) {
        return mutate(parent, distance, 7).rules.attraction(1, 2) - parent.rules.attraction(1, 2);
    };
    CHECK(mutate(parent, 0, 7).rules == parent.rules);
    CHECK(std::abs(strayed(0.25)) > 0.005);
    CHECK(strayed(1) == Approx(4 * strayed(0.25)).margin(0.005));
    CHECK(mutate(parent, 0.5, 7) == mutate(parent, 0.5, 7));
    CHECK(mutate(parent, 0.5, 7).rules != mutate(parent, 0.5, 8).rules);
}

TEST_CASE("a cross takes each pair whole from one parent") {
    const Scene a = makeScene({.types = 8}, 1);
    const Scene b = makeScene({.types = 8}, 2);
    const Scene child = cross(a, b, 3);
    int fromB = 0;
    for (std::size_t first = 0; first < 8; ++first) {
        for (std::size_t second = 0; second <= first; ++second) {
            const Scene& parent = sharesCell(child, a, first, second) ? a : b;
            CHECK(sharesCell(child, parent, first, second));
            CHECK(sharesCell(child, parent, second, first));
            fromB += &parent == &b ? 1 : 0;
        }
    }
    CHECK(Range{9, 27}.contains(fromB));
}

TEST_CASE("locked cells stay through breeding") {
    Scene a = makeScene({}, 1);
    Scene b = makeScene({}, 2);
    a.locked = {{0, 1}, {2, 2}};
    b.locked = {{2, 2}, {3, 0}};
    const auto seed = static_cast<std::uint64_t>(GENERATE(range(0, 8)));
    CHECK(sharesCell(mutate(a, 1, seed), a, 0, 1));
    CHECK_FALSE(sharesCell(mutate(a, 1, seed), a, 1, 0));
    CHECK(mutate(a, 1, seed).locked == a.locked);
    const Scene child = cross(a, b, seed);
    CHECK(sharesCell(child, a, 0, 1));
    CHECK(sharesCell(child, a, 2, 2));
    CHECK(sharesCell(child, b, 3, 0));
    CHECK(child.locked.size() == 3);
}

TEST_CASE("any two recipes breed valid scenes for generations") {
    const auto names = parameterOf<&Recipe::kind>().choices;
    for (const std::string_view name : names) {
        Scene scene = makeScene(usualRecipe(name), 1);
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            Scene mate = makeScene(usualRecipe(names[seed % names.size()]), seed);
            mate.locked = {{0, static_cast<TypeIndex>(mate.rules.types.size() - 1)}};
            scene = mutate(cross(scene, mate, seed), 1, seed);
            REQUIRE_FALSE(findProblem(scene));
        }
    }
}

TEST_CASE("breeding changes the rates of a chemistry, and keeps its cycles whole") {
    const Scene a = makeScene(usualRecipe("chemistry"), 1);
    const Scene b = makeScene(usualRecipe("chemistry"), 2);
    const std::vector<Reaction> mutated = mutate(a, 0.5, 1).rules.reactions;
    CHECK(mutated != a.rules.reactions);
    CHECK(std::ranges::equal(mutated, a.rules.reactions, {}, &Reaction::products, &Reaction::products));
    int fromB = 0;
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        const std::vector<Reaction> crossed = cross(a, b, seed).rules.reactions;
        CHECK((crossed == a.rules.reactions || crossed == b.rules.reactions));
        fromB += crossed == b.rules.reactions ? 1 : 0;
    }
    CHECK(Range{2, 14}.contains(fromB));
}

} // namespace corpuscle::test

#include "explore/score.hpp"
#include "explore/variety.hpp"
#include "support/catch.hpp"
#include "support/clumps.hpp"

namespace corpuscle::test {
namespace {

constexpr int kWatchedSteps = 100;

World pond() {
    World world{.rules = roomyTorus(4)};
    world.rules.dt = 1;
    return world;
}

void put(World& world, TypeIndex type, Vec2 at, Vec2 velocity) {
    const Vec2 inside = separation(world.rules, {}, at);
    place(world, {0, type, static_cast<float>(inside.x), static_cast<float>(inside.y), static_cast<float>(velocity.x),
                  static_cast<float>(velocity.y)});
}

/// 200 particles: a ring of 100 of the type `inner`, inside a ring of 100 of the next type.
void addCell(World& world, Vec2 centre, Vec2 velocity, TypeIndex inner = 0) {
    for (int i = 0; i < 100; ++i) {
        const double angle = 2 * std::numbers::pi * i / 100;
        put(world, inner, centre + polar(10, angle), velocity);
        put(world, static_cast<TypeIndex>(inner + 1), centre + polar(30, angle), velocity);
    }
}

/// 200 particles: four segments of one type each, 200 long in all and 20 wide.
void addWorm(World& world, Vec2 tail, Vec2 velocity) {
    for (int column = 0; column < 40; ++column) {
        for (int row = 0; row < 5; ++row) {
            put(world, static_cast<TypeIndex>(column / 10), tail + Vec2{5.0 * column, 4.0 * row}, velocity);
        }
    }
}

/// Five bodies, far apart.
template <class Add>
World fiveOf(Add add) {
    World world = pond();
    for (int i = 0; i < 5; ++i) {
        add(world, Vec2{-400.0 + 170 * i, -400.0 + 200 * i});
    }
    return world;
}

World cellsAt(double speed) {
    return fiveOf([&](World& world, Vec2 at) { addCell(world, at, {speed, 0}); });
}

/// There are no forces, so every particle goes straight on.
Measures measured(const World& world) {
    return measure(world, stepped(world, kWatchedSteps));
}

double scored(const World& world, Goal goal) {
    return scoreOf(measured(world), world.rules, goal);
}

World crystal() {
    World world = pond();
    for (int row = 0; row < 32; ++row) {
        for (int column = 0; column < 32; ++column) {
            put(world, static_cast<TypeIndex>((row + column) % 2), Vec2{1.0 * column, 1.0 * row} * (1000.0 / 32), {});
        }
    }
    return world;
}

} // namespace

TEST_CASE("a gas and a crystal and an empty world have next to nothing gathered") {
    CHECK(measured(scatteredWorld(pond().rules, 1000, 1, 2)).gathered < 0.03);
    CHECK(measured(crystal()) == Measures{});
    CHECK(measured(pond()) == Measures{});
}

TEST_CASE("a lump is one creature without layers") {
    World world = pond();
    addClump(world, {}, 1000);
    const Measures lump = measured(world);
    CHECK(lump.creatures == 1);
    CHECK(lump.largest == 1);
    CHECK(lump.size == 1000);
    CHECK(lump.layering == 0);
    CHECK(lump.speed == 0);

    for (std::size_t i = 0; i < 1000; ++i) {
        world.particles.type[i] = static_cast<TypeIndex>(i % 4);
    }
    CHECK(measured(world).layering < 0.05);
    CHECK(measured(world).nesting < 0.02);
    CHECK(measured(world).organs <= 2); // Five neighbours are alike by chance once in 1,024.
}

TEST_CASE("moving layered cells have the values that their geometry gives") {
    const Measures cells = measured(cellsAt(1));
    CHECK(cells.creatures == 5);
    CHECK(cells.gathered == 1);
    CHECK(cells.largest == Approx(0.2));
    CHECK(cells.size == 200);
    CHECK(cells.radius == Approx(std::sqrt((10 * 10 + 30 * 30) / 2.0) / (1000 / std::sqrt(1000))).epsilon(1e-3));
    CHECK(cells.organs == 2);
    CHECK(cells.layering == Approx(0.5)); // Every neighbour is alike, where chance gives half.
    CHECK(cells.nesting == Approx(1));
    CHECK(cells.elongation == Approx(0).margin(1e-3));
    CHECK(cells.diversity == 0);
    CHECK(cells.speed == Approx(kWatchedSteps / (1000 / std::sqrt(1000))).epsilon(1e-3));
    CHECK(cells.coherence == Approx(1));
    CHECK(cells.lasting == 1);
}

TEST_CASE("a cell across the seam measures as one in the middle does") {
    const auto withCellAt = [](Vec2 centre) {
        World world = cellsAt(0.1);
        addCell(world, centre, {0.1, 0});
        return measured(world);
    };
    CHECK(withCellAt({490, 499}).creatures == 6);
    CHECK(withCellAt({490, 499}) == withCellAt({300, -300}));
}

TEST_CASE("diversity is the share of types that two creatures do not have in common") {
    const auto inner = static_cast<TypeIndex>(GENERATE(0, 1, 2));
    World world = pond();
    addCell(world, {-200, 0}, {});
    addCell(world, {200, 0}, {}, inner);
    CHECK(measured(world).diversity == Approx(inner / 2.0));
}

TEST_CASE("each segment of a worm is an organ, even where two have one type") {
    World world = fiveOf([](World& into, Vec2 at) { addWorm(into, at, {}); });
    CHECK(measured(world).organs == 4);
    for (TypeIndex& type : world.particles.type) {
        type %= 2;
    }
    CHECK(measured(world).organs == 4);
}

TEST_CASE("a creature that splits in two has half lasted and is not coherent") {
    World world = pond();
    addCell(world, {}, {2, 0});
    addCell(world, {}, {-2, 0});
    CHECK(measured(world).lasting == Approx(0.5));
    CHECK(measure(world, world).coherence == 0);
}

TEST_CASE("dull worlds score low under every goal") {
    World lump = pond();
    for (int i = 0; i < 5; ++i) {
        addCell(lump, {0.1 * i, 0}, {1, 0});
    }
    // Well-formed at the moment that it is measured, but of other particles than a moment before.
    World blur = cellsAt(1);
    for (std::size_t i = 0; i < 1000; ++i) {
        blur.particles.id[i] = i % 5 * 200 + i / 5;
    }
    for (const GoalInfo& info : goalInfos()) {
        CAPTURE(info.key);
        CHECK(scored(scatteredWorld(pond().rules, 1000, 1, 2), info.goal) < 0.02);
        CHECK(scored(crystal(), info.goal) == 0);
        CHECK(scored(lump, info.goal) < 0.02);
        CHECK(scoreOf(measure(blur, stepped(cellsAt(1), kWatchedSteps)), blur.rules, info.goal) < 0.02);
    }
}

TEST_CASE("creatures with more to see score higher than specks") {
    const World worms = fiveOf([](World& world, Vec2 at) { addWorm(world, at, {1, 0}); });
    CHECK(scored(worms, Goal::Variety) > 0.4);
    CHECK(scored(cellsAt(1), Goal::Variety) > 0.05);
    CHECK(scored(cellsAt(1), Goal::Variety) < 0.2);
}

TEST_CASE("each goal prefers what it names") {
    const World worms = fiveOf([](World& world, Vec2 at) { addWorm(world, at, {1, 0}); });
    CHECK(measured(worms).elongation == Approx(0.9).margin(0.01));
    CHECK(scored(worms, Goal::Chains) > 10 * scored(cellsAt(1), Goal::Chains));
    CHECK(scored(cellsAt(1), Goal::Cells) > 10 * scored(worms, Goal::Cells));
    CHECK(scored(cellsAt(1), Goal::Swimmers) > 10 * scored(cellsAt(0), Goal::Swimmers));

    const World giants = fiveOf([](World& world, Vec2 at) {
        addCell(world, at, {1, 0});
        addCell(world, at, {1, 0});
    });
    CHECK(scored(giants, Goal::Large) > 1.5 * scored(cellsAt(1), Goal::Large));
}

TEST_CASE("ten versions of one world are one find") {
    std::vector<Rating> ratings;
    ratings.reserve(11);
    for (int version = 0; version < 10; ++version) {
        ratings.push_back({0.9 - 0.01 * version, {.creatures = 8, .gathered = 0.9, .layering = 0.5 + 0.005 * version}});
    }
    ratings.push_back({0.5, {.creatures = 8, .gathered = 0.6, .elongation = 0.8}});
    CHECK(chooseVaried(ratings, 2) == std::vector<std::size_t>{0, 10});
    CHECK(chooseVaried(ratings, 99).size() == 11);
    CHECK(chooseVaried(std::vector<Rating>(3), 3) == std::vector<std::size_t>{0, 1, 2});
}

} // namespace corpuscle::test

#include "media/png.hpp"
#include "model/land/land_map.hpp"
#include "recipes/landforms.hpp"
#include "sharing/share_line.hpp"
#include "sharing/snapshot.hpp"
#include "support/files.hpp"
#include "support/webs.hpp"

#include <map>

namespace corpuscle::test {
namespace {

std::string sceneWithLand(const std::string& land) {
    return formatScene(quickWeb()) + "\n[[land]]\n" + land;
}

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

/// Those that hold at least a fiftieth of the world.
std::size_t basinsOf(const Rules& rules) {
    const Landscape land(rules);
    std::map<Basin, int> counts;
    for (const World world = scatteredWorld(rules, 2000, 1); const float& x : world.particles.x) {
        ++counts[land.basinAt(positionOf(world.particles, &x - world.particles.x.data()))];
    }
    return std::ranges::count_if(counts, [](const auto& one) { return one.second >= 40; });
}

} // namespace

TEST_CASE("land is read as it is written, and comes back from a scene, a line and a snapshot") {
    const WorldFile file = opened(sceneWithLand(R"(kind = "wall"
points = [[0, -500.0], [0.0, 500]]
radius = 10.0
[[land]]
kind = "current"
points = [[-400.0, 0.0], [400.0, 0.0]]
radius = 80
speed = 2.0
[[land]]
kind = "Spring"
points = [[300.0, 200.0]]
radius = 120.0
share = 0.8
season = 90
)"));
    CHECK(file.world.rules.land == Land({{Terrain::Wall, {{0, -500}, {0, 500}}, 10},
                                         {Terrain::Current, {{-400, 0}, {400, 0}}, 80, 2},
                                         {Terrain::Spring, {{300, 200}}, 120, 0, 0.8, 90}}));
    CHECK((parseShareLine(shareLine(file.scene())).scene == file.scene()));
    CHECK(withSettings(file.scene(), {{"land.1.speed=3"}}).rules.land.strokes()[1].speed == 3);
    const World halfway = stepped(file.world, 110);
    CHECK((stepped(opened(encodeSnapshot(file.origin, file.view, halfway)).world, 90) == stepped(file.world, 200)));
}

TEST_CASE("faulty land is refused with its cause") {
    const std::string wall = "kind = \"wall\"\nradius = 1\n";
    const std::string longest = wall + "points = [" + repeated("[1, 2], ", kMaxStrokePoints);
    const auto [land, cause] = GENERATE_COPY(table<std::string, std::string>({
        {wall, "land[0].points is missing"},
        {wall + "points = []", "land[0].points has 0 entries"},
        {wall + "points = [1, 2]", "land[0].points[0] must be two numbers"},
        {wall + "points = [[1, nan]]", "land[0].points[0] is nan"},
        {wall + "points = [[1, 2]]\nspeed = 2", "land[0].speed is given, but a wall has none"},
        {"kind = \"current\"\nradius = 1\npoints = [[1, 2]]", "land[0].speed is missing"},
        {"kind = \"wall\"\nradius = 0\npoints = [[1, 2]]", "land[0].radius is 0"},
        {"kind = \"river\"", "wall, current or spring"},
        {longest + "[1, 2]]", "has 1001 entries, but must have from 1 to the limit of 1000"},
        {repeated(longest + "]\n[[land]]\n", 60) + longest + "]", "has 61000 points in all, but the limit is 60000"},
        {repeated("[[land]]\n", kMaxStrokes), "has 2001 strokes, but the limit is 2000"},
    }));
    CHECK_THAT(refusalOf(sceneWithLand(land)), mentions(cause));

    Rules orbits = makeScene(usualRecipe("orbits"), 1).rules;
    orbits.land = Land({{.points = {{0, 0}}}});
    CHECK_THROWS_WITH(validate(orbits), mentions("the precise solver knows no land"));
}

TEST_CASE("the largest land fits in a scene file") {
    Scene scene = quickWeb();
    const double longest = -1.2345678901234567e-30;
    const Stroke stroke{Terrain::Spring, std::vector(kMaxLandPoints / kMaxStrokes, Point{longest, longest}),
                        -longest,        0,
                        -longest,        -longest,
                        -longest};
    scene.rules.land = Land(std::vector(kMaxStrokes, stroke));
    CHECK((parseScene(formatScene(scene), "") == scene));
}

TEST_CASE("islands are closed, the other landforms are open, and all are small in a line") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Scene scene = quickWeb(seed, Law::Tent, 9000);
        scene.rules.boundary = seed % 2 == 0 ? Boundary::Wrap : Boundary::Bounce;
        scene.rules.land = {};
        const std::size_t bare = shareLine(scene).size();
        for (const Landform form : {Landform::Islands, Landform::River, Landform::Maze, Landform::Oasis}) {
            CAPTURE(seed, form);
            scene.rules.land = drawLand(scene, form, seed);
            CHECK(basinsOf(scene.rules) == (form == Landform::Islands ? 4 : 1));
            CHECK(shareLine(scene).size() < bare + 2400);
        }
    }
}

TEST_CASE("about a quarter of new food webs have land") {
    int count = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        count += makeScene(usualRecipe("food-web"), seed).rules.land.empty() ? 0 : 1;
    }
    CHECK((count > 15 && count < 35));
}

TEST_CASE("what is dark in a black-and-white picture becomes walls without cracks") {
    const int side = GENERATE(60, 400, 1500);
    CAPTURE(side);
    Image image{side, side, std::vector<std::uint8_t>(std::size_t{3} * side * side, 255)};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const auto [row, column] = std::div(pixel, side);
        const Vec2 place = Vec2{column + 0.5, row + 0.5} * (1.0 / side);
        if (std::abs((place - Vec2{0.3, 0.3}).length() - 0.2) < 0.6 / side || (place.x > 0.6 && place.y > 0.7)) {
            std::fill_n(&image.rgb[std::size_t{3} * pixel], 3, 10);
        }
    }
    WorldFile current{.world = stillPond()};
    addFounder(current.world, {0, 0}, 50);
    const World world = opened(encodePng(image), &current).world;
    const Landscape land(world.rules);
    CHECK(world.particles == current.world.particles);
    CHECK(land.basinAt({-200, 200}) != land.basinAt({200, 200}));
    CHECK_FALSE(land.rocks()->contains({-200, 200}));
    CHECK(land.rocks()->contains({300, -350}));
    CHECK_FALSE(land.rocks()->contains({300, 480})); // Nothing spills over the edge.
    CHECK_FALSE(opened(encodePng(image)).world.rules.land.empty());

    std::ranges::fill(image.rgb, 128);
    CHECK_THAT(refusalOf(encodePng(image)), mentions("black-and-white"));
}

} // namespace corpuscle::test

#include "model/bodies.hpp"
#include "model/space.hpp"
#include "sharing/snapshot.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include <sstream>

namespace corpuscle::test {
namespace {

/// Where REBOUND puts each body, from the first. Their unit is a length of the table's own.
std::vector<Vec3> separationsOf(const std::string& table) {
    std::string text = fixture("tables/space/" + table.substr(0, table.find('.')) + ".expect.toml");
    std::ranges::replace_if(text, [](char letter) { return letter == '[' || letter == ']' || letter == ','; }, ' ');
    std::istringstream numbers(text.substr(text.rfind('=') + 1));
    std::vector<Vec3> separations;
    for (Vec3 next; numbers >> next.x >> next.y >> next.z;) {
        separations.push_back(next);
    }
    return separations;
}

} // namespace

TEST_CASE("a table in space follows REBOUND") {
    constexpr double kGauss = 2.959122082855911e-4;
    // The time is in the units that have this G. Without one, the table gives GM and the time is in seconds.
    const auto [name, time, g] = GENERATE_REF(table<std::string, double, double>({{"z-columns.csv", 4400, kGauss},
                                                                                  {"elements.csv", 150, kGauss},
                                                                                  {"gm-column.csv", 11'232'000, 0},
                                                                                  {"horizons-csv.txt", 198'720.0001, 0},
                                                                                  {"horizons-plain.txt", 10'368'000, 0},
                                                                                  {"mass-first.tab", 9, 1},
                                                                                  {"nbabel.txt", 2.8, 1}}));
    INFO(name);
    World world = opened(fixture("tables/space/" + name)).world;
    REQUIRE(inSpace(world.rules));
    world.rules.dt = time * (g > 0 ? std::sqrt(g / world.rules.g) : 1) / 100;
    const Particles end = stepped(world, 100).particles;
    const std::vector<Vec3> expected = separationsOf(name);
    REQUIRE(end.size() == expected.size() + 1);
    const auto separation = [&](std::size_t i) { return bodyAt(end, i + 1).position - bodyAt(end, 0).position; };
    const double unit = separation(0).length() / expected[0].length();
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CHECK((separation(i) * (1 / unit) - expected[i]).length() < 1e-6 * expected[i].length());
    }
}

TEST_CASE("targets of Horizons that nothing holds are refused by name") {
    CHECK_THAT(refusalOf(fixture("tables/space/horizons-no-mass.txt")), mentions("Mercury") && mentions("GM"));
}

TEST_CASE("a table whose z is all 0 opens in a plane") {
    const World world = opened("x,y,z,vx,vy,vz,mass\n0,0,0,0,0,0,1\n1,0,0,0,1,0,0.001").world;
    CHECK_FALSE(inSpace(world.rules));
    CHECK(world.particles.z.empty());
}

TEST_CASE("a world in space comes back whole from a snapshot") {
    WorldFile file = opened(fixture("tables/space/z-columns.csv"));
    file.world = stepped(file.world, 3);
    CHECK((opened(encodeSnapshot(file.origin, file.view, file.world)).world == file.world));
}

} // namespace corpuscle::test

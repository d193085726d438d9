#include "formats/import/orbit_fit.hpp"
#include "formats/import/particle_table.hpp"
#include "model/bodies.hpp"
#include "support/files.hpp"

#include <fmt/format.h>

namespace corpuscle::test {
namespace {

std::vector<Body> bodiesIn(const std::string& text, std::span<const ParticleType> types = {}) {
    const Particles particles = readParticleTable(text, "file", types).particles;
    std::vector<Body> bodies(particles.size());
    for (std::size_t i = 0; i < particles.size(); ++i) {
        bodies[i] = bodyAt(particles, i);
    }
    return bodies;
}

} // namespace

TEST_CASE("a body reads the same in each way that people lay it out") {
    const std::string text = GENERATE(
        "posx,posy,vel_x,vel_y,mass_kg\n1,2,3,4,5",
        "X Position (km),Y Position (km),X Velocity [km/s],Y Velocity [km/s],M\n1,2,3,4,5",
        "x_au;y_au;vx_au_per_day;vy_au_per_day;m/Msun\n1;2;3;4;5", "m,mass,x0,y0,x,y,vx,vy\n9,5,9,9,1,2,3,4",
        "# x (m) y (m) vx (m / s) vy (m / s) mass (10^24 kg)\n1 2 3 4 5", "# x,y,vx,vy,mass\n1 2 3 4 5",
        "% columns: x y vx vy m\n1, 2, 3, 4, 5 ", "x,y,vx,vy,mass\nkm,km,km/s,km/s,kg\n1,2,3,4,5",
        "# where x and y are in km\nx y vx vy mass\n# an \"odd remark\n1 2 3 4 5 # the Sun\n\n// 6 7 8 9 1",
        "| x | y | vx | vy | mass |\n|---|---|---|---|---|\n| 1 | 2 | 3 | 4 | 5 |",
        "*****\n JDTDB, X, Y, Z, VX, VY, VZ, mass,\n*****\n$$SOE\n2451545.0, 1, 2, 0, 3, 4, 0, 5,\n$$EOE\n*****\nX, as "
        "above",
        "x,y,vx,vy,m\n1D+0,0.2 x 10^1,3,4,5 # the Sun", "1,2,3,4,5", "Sun\t1\t2\t3\t4\t5",
        "1\n2.5e11\n1 2 3 4 5 sun.gif\n\nThis file has the x and y of one \"body.");
    CAPTURE(text);
    CHECK(bodiesIn(text) == std::vector<Body>{{{1, 2}, {3, 4}, 5}});
}

TEST_CASE("an ambiguous table is told its cause") {
    CHECK_THROWS_WITH(bodiesIn("1 2 3 4 5 6 7"), mentions("7 numbers") && mentions("header"));
    CHECK_THROWS_WITH(bodiesIn("posx,x_pos,y\n1,2,3"), mentions("second column for x"));
    CHECK_THROWS_WITH(bodiesIn("2\n1e9\n1 2 3 4 5"), mentions("count of 2") && mentions("has 1"));
    CHECK_THROWS_WITH(bodiesIn("1\n1e9\n1 2 3 4 5\n1 2 3 4 5"), mentions("has more"));
    CHECK_THROWS_WITH(bodiesIn("x,y,vel_x\n0,0,-\n1,2,3"), mentions("line 2"));
    CHECK_THAT(notesOf(opened("x,y,m,mass_kg\n1,2,3,4")), mentions("could both be mass"));
    CHECK_THAT(notesOf(opened("x,y,m\n1,2,yes")), mentions("not used: m"));
}

TEST_CASE("a type's name may begin with the sign of a comment") {
    const std::array types{ParticleType{.name = "#1"}};
    CHECK(bodiesIn("type,x,y\n#1,1,2\n#2,3,4\n\"#1\",5,6", types).size() == 2);
    CHECK(opened("type,x,y\n#ff0000,1,2\n#00ff00,3,4").world.particles.size() == 2);
}

TEST_CASE("a row of sums is passed over, with a note") {
    const std::string rows =
        "name,x,y,vx,vy,mass\nsun,0,0,0,0,1\nearth,1,0,0,6.283,3e-6\njupiter,5.2,0,0,2.755,0.00095\n";
    const std::string sums =
        GENERATE("Total,6.2,0,0,9.038,1.000953", "Grand total:,,,,,1.000953", ",6.2,0,0,9.04,1.00",
                 "Yhteens\u00e4,6.2,0,0,9.038,1.000953", ",,,,,1.000953", "Average,2.07,0,0,3,0.33");
    CAPTURE(sums);
    CHECK(bodiesIn(rows + sums) == bodiesIn(rows));
    CHECK_THAT(notesOf(opened(rows + sums)), mentions("sums on line 5"));
}

TEST_CASE("a body is not taken for a row of sums") {
    CHECK(bodiesIn("x,y,vx,vy,mass\n-1,0,0,1,1\n1,0,0,-1,1\n0,0,0,0,2").size() == 3);
    CHECK(bodiesIn("x,y,vx,vy,mass\n1,0,0,1,0\n0,1,-1,0,0\n1,1,-1,1,0").size() == 3);
    CHECK(bodiesIn("type,x,y\nmean,1,2\ntotal,1,2\nsum,3,4").size() == 3);
    CHECK(bodiesIn("name,x,y\nSumatra,1,2\nTotality,3,4").size() == 2);
}

TEST_CASE("a body may be called #2, and a row that is a comment is named") {
    CHECK(opened("name,x,y,mass\nsun,0,0,1\n#2,1,0,0").world.rules.types.at(1).name == "#2");
    CHECK(bodiesIn("#1 0 0 1\nb 1 0 1\n#3 2 0 1\n#4 is left out").size() == 3);
    const WorldFile document = opened("name,x,y,mass\nsun,0,0,1\n#jupiter,5,0,0\n# a remark");
    CHECK(document.world.particles.size() == 1);
    CHECK_THAT(notesOf(document), mentions("#jupiter") && !mentions("remark"));
    CHECK(bodiesIn("x,y\n1,2\n#3,4").size() == 1);
}

TEST_CASE("a header below the rows loses none of them") {
    const std::size_t count = GENERATE(2U, 300U);
    const auto [row, end] = GENERATE(table<std::string, std::string>({
        {"5 1 2 3 4\n", "# columns: mass x y vx vy\n"},
        {"5,1,2,3,4\r\n", "% m x y vx vy\r\n% as of today"},
        {"5,1,2,3,4\n", "mass,x,y,vx,vy"},
        {"1 2 3 4 5\n", "# x and y in AU"},
    }));
    std::string text = "# a title\n";
    for (std::size_t index = 0; index < count; ++index) {
        text += row;
    }
    CAPTURE(end, count);
    CHECK(bodiesIn(text + end) == std::vector<Body>(count, {{1, 2}, {3, 4}, 5}));
}

TEST_CASE("rows on both sides of a header are read, and a title of numbers is not") {
    CHECK(bodiesIn("1 2 3\n4 5 6\n# x y mass\n7 8 1").size() == 3);
    CHECK(bodiesIn("500 0.01 1\n# x y mass\n7 8 1").size() == 1);
}

TEST_CASE("test particles need gravity alone, and get a world of their own if they are foreign") {
    const WorldFile colony = worldFileOf(makeScene({}, 1));
    CHECK_THAT(refusalOf("id,type,x,y,mass\n0,0,1,2,0", &colony), mentions("line 2") && mentions("law is none"));
    CHECK(opened("x,y,mass\n0,0,1\n1,2,0", &colony).world.rules.law == Law::None);
}

TEST_CASE("a matrix opens as programs print it") {
    const std::string text = GENERATE("[[1, -0.5], [0.25, 0]]", "[[ 1.   -0.5 ]\n [ 0.25  0.  ]]", "[1 -0.5; 0.25 0]",
                                      "array([[ 1.  , -0.5 ],\n [ 0.25,  0.  ]], dtype=float32)",
                                      "[\n [\n  1,\n  -0.5\n ],\n [\n  0.25,\n  0\n ]\n]",
                                      "m = [[np.float64(1.0), -0.5], [0.25, 0]]", "[1, -0.5,\n0.25, 0]");
    CAPTURE(text);
    const Matrix matrix = opened(text).world.rules.attraction;
    CHECK(std::vector(matrix.begin(), matrix.end()) == std::vector{1.0, -0.5, 0.25, 0.0});
}

TEST_CASE("fitted bodies keep their names, and settings have the last word") {
    const std::array<std::string, 2> settings{"types.moon.color=#ffffff", "world.dt=60"};
    const Rules rules = openAsOrbits(fixture("tables/small-step-rounding.csv"), "file", settings).world.rules;
    CHECK(rules.types.at(2).name == "moon");
    CHECK(rules.types.at(2).color == Color{});
    CHECK(rules.dt == 60);

    std::string crowd = "name,x,y,mass\n";
    for (int body = 1; body <= 40; ++body) {
        crowd += fmt::format("b{0},{0},0,{0}\n", body);
    }
    const World world = openAsOrbits(crowd, "file").world;
    CHECK(world.rules.types[world.particles.type[39]].name == "b40");
    CHECK(world.rules.types[world.particles.type[0]].name == "others");
}

} // namespace corpuscle::test

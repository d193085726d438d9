#include "cli/terminal.hpp"
#include "formats/import/particle_table.hpp"
#include "model/bodies.hpp"

// The orbits are from REBOUND 5.0.1 with IAS15.

namespace corpuscle::test {
namespace {

struct Outcome {
    std::vector<Body> bodies;
    std::string notes;
};

Terminal::Result runAmongTables(const std::string& arguments) {
    return Terminal().run("cd '" + fixturePath("tables") + "' && $cli " + arguments);
}

Outcome ran(const std::string& arguments) {
    const Terminal::Result result = runAmongTables("run " + arguments + " --csv -");
    CAPTURE(arguments, result.err);
    REQUIRE(result.status == 0);
    const Particles particles = readParticleTable(result.out, "output").particles;
    Outcome outcome{{}, result.err};
    for (std::size_t i = 0; i < particles.size(); ++i) {
        outcome.bodies.push_back(bodyAt(particles, i));
    }
    return outcome;
}

Outcome loaded(const std::string& file) {
    return ran("gravity.toml --steps 0 --from " + file);
}

const std::string kPrecise = " --set solver.method=precise";
const std::string kSi = " --set gravity.g=6.674e-11";

} // namespace

TEST_CASE("a world names the settings that spoil the Sun and the Earth") {
    CHECK_THAT(ran("--recipe colony --from sun-and-earth.csv --steps 0").notes,
               mentions("world.max_speed") && mentions("world.drag") && mentions("orbits"));
    CHECK_THAT(ran("--recipe planets --from sun-and-earth.csv --steps 0").notes,
               mentions("world.boundary = respawn") && mentions("gravity.g"));
    CHECK_THAT(ran("--recipe planets --from comment-lines.csv --steps 0").notes, mentions("world.softening"));
    CHECK(loaded("column-names.csv").notes.empty());
}

TEST_CASE("the recipe orbits takes the Earth round the Sun") {
    const Outcome end = ran("--recipe orbits --from sun-and-earth.csv --set world.dt=3600 --steps 2191" + kSi);
    CHECK(end.bodies.at(1).position.x == Approx(3.98e6).epsilon(2e-3));
    CHECK(end.bodies.at(1).position.y == Approx(1.49517e11).epsilon(4e-6));
    CHECK_THAT(end.notes, mentions("SI") && !mentions("spoil"));
}

TEST_CASE("a table of planets that is given no world opens as orbits") {
    const Outcome end = ran("sun-and-earth.csv --steps 300");
    CHECK(end.bodies.at(1).velocity.y == Approx(-29780).epsilon(2e-3));
    CHECK(std::ranges::count(end.notes, '\n') == 1);
}

TEST_CASE("each public kind of table opens") {
    CHECK(loaded("column-names.csv").bodies.at(1).mass == 3e-6);
    CHECK(loaded("header-delimiter.txt").bodies == std::vector<Body>{{{1, 3}, {}, 3}, {{-2, -1}, {}, 4}});
    CHECK(loaded("comment-lines.csv").bodies.size() == 2);
    const Outcome course = loaded("headerless.txt");
    CHECK(course.bodies.size() == 3);
    CHECK(course.bodies.at(2) == Body{{2.279e11, 0}, {0, 2.407e4}, 6.417e23});
    CHECK_THAT(course.notes, mentions("x, y, vx, vy, mass"));
    CHECK(ran("headerless.txt --steps 0").bodies == course.bodies);
    CHECK_THAT(runAmongTables("new bracket-matrix.txt -o -").out, mentions("-0.9") && mentions("0.7"));
}

TEST_CASE("mixed units are converted in any world") {
    const std::string world = GENERATE(as<std::string>(), "--recipe orbits", "gravity.toml" + kPrecise + kSi);
    const Body earth = ran(world + " --from mixed-units.csv --steps 0").bodies.at(1);
    CHECK(earth.position.x == 1.496e11);
    CHECK(earth.velocity.y == 29780);
    CHECK(earth.mass == Approx(5.972e24).epsilon(1e-14));
}

TEST_CASE("a table is converted to the units that a world's g tells") {
    const Outcome start = ran("solar-system --from mixed-units.csv --steps 0");
    CHECK(start.bodies.at(0).mass == Approx(1).epsilon(1e-3));
    CHECK(start.bodies.at(1).position.x == Approx(1).epsilon(1e-3));
    CHECK(start.bodies.at(1).velocity.y == Approx(6.283).epsilon(1e-3));
    CHECK_THAT(start.notes, mentions("converted to AU") && !mentions("spoil"));
}

TEST_CASE("a table's test particle orbits") {
    const Outcome end = ran("gravity.toml --from zero-mass.csv --steps 1571" + GENERATE(std::string(), kPrecise));
    CHECK((end.bodies.at(1).position - Vec3{-0.0002, 1}).length() < 2e-5);
}

TEST_CASE("Burrau's problem is solved precisely, and else its lost energy is told") {
    const std::string run = "gravity.toml --from close-pass.csv --steps 10000";
    const Outcome end = ran(run + kPrecise);
    CHECK((end.bodies.at(0).position - Vec3{0.77848, 0.141392}).length() < 1e-5);
    CHECK((end.bodies.at(1).position - Vec3{-2.02509, 0.0972194}).length() < 1e-5);
    CHECK((end.bodies.at(2).position - Vec3{1.15299, -0.162611}).length() < 1e-5);
    CHECK(end.notes.empty());
    CHECK_THAT(ran(run).notes, mentions("energy") && mentions("-12.8167") && mentions("precise"));

    const std::string stats = runAmongTables("run " + run + kPrecise + " --stats - --stats-every 10000 --energy").out;
    CHECK_THAT(stats, mentions(",potential_energy,total_energy,angular_momentum\n"));
    const std::size_t last = stats.rfind(',');
    CHECK(std::stod(stats.substr(stats.rfind(',', last - 1) + 1)) == Approx(-769.0 / 60).epsilon(1e-10));
}

TEST_CASE("small steps keep the Moon") {
    const std::string run = "gravity.toml --from small-step-rounding.csv --set world.dt=10" + kSi;
    const Outcome end = ran(run + kPrecise + " --steps 259200");
    CHECK((end.bodies.at(2).position - end.bodies.at(1).position - Vec3{2.87713e8, 2.53257e8}).length() < 1e3);
    CHECK_THAT(ran(run + " --steps 0").notes, mentions("rounding"));
}

TEST_CASE("a force across a galaxy is right, or single precision is named") {
    const std::string forces = "forces gravity.toml --from si-range.csv --csv -" + kSi;
    CHECK_THAT(runAmongTables(forces + kPrecise).out, mentions("0,1.7416") && mentions("e+16"));
    const Terminal::Result single = runAmongTables(forces);
    CHECK_THAT(single.out + single.err,
               mentions("0,1.7416") || (mentions("single precision") && mentions("larger units")));
}

TEST_CASE("a precise run goes on from its snapshot and from its table with every digit") {
    const Terminal terminal;
    const std::string whole = terminal.output("$cli run pythagorean --steps 600 --csv -");
    terminal.output("$cli run pythagorean --steps 300 --save half.corpuscle --csv half.csv");
    CHECK(terminal.output("$cli run half.corpuscle --steps 300 --csv -") == whole);
    CHECK(terminal.output("$cli run pythagorean --from half.csv --steps 300 --csv -") == whole);
}

TEST_CASE("a preset is lifted by --dimensions, but a world with particles of its own is spared") {
    const Outcome lifted = ran("../preset.json --dimensions 3 --steps 0");
    CHECK(std::ranges::none_of(lifted.bodies, [](const Body& body) { return body.position.z == 0; }));
    CHECK_THAT(runAmongTables("run ../format-2/life.corpuscle --dimensions 3 --steps 0").err, mentions("world.depth"));
}

} // namespace corpuscle::test

#include "analysis/orbits.hpp"
#include "formats/import/orbit_fit.hpp"
#include "model/random.hpp"
#include "step/energy.hpp"
#include "support/files.hpp"

#include <corpuscle/simulation.hpp>

#include <fmt/format.h>

namespace corpuscle::test {
namespace {

constexpr double kGInYears = 39.477;
const std::string kBare = "x,y,vx,vy,mass\n";
const std::string kInYears = "x (AU),y (AU),vx (AU/yr),vy (AU/yr),mass\n";

World after(int steps, World world) {
    Simulation simulation(std::move(world), 1);
    for (int step = 0; step < steps; ++step) {
        simulation.step();
    }
    return simulation.world();
}

/// A sun, a comet of a = 2 and e = 0.97 that is about to pass it, and asteroids on circles.
std::string cometAmong(int asteroids, double mass) {
    std::string text = kInYears + "0,0,0,0,1\n";
    const double semiLatus = 2 * (1 - 0.97 * 0.97);
    const double speed = std::sqrt(kGInYears / semiLatus);
    text += fmt::format("0,{},{},{},1e-12\n", -semiLatus, speed, 0.97 * speed);
    Random random(1, 0, 0, Purpose::User);
    for (int asteroid = 0; asteroid < asteroids; ++asteroid) {
        const Vec2 place = polar(random.uniform(2.1, 3.3), random.angle());
        const double rate = std::sqrt(kGInYears / std::pow(place.length(), 3));
        text += fmt::format("{},{},{},{},{}\n", place.x, place.y, -place.y * rate, place.x * rate, mass);
    }
    return text;
}

/// A disc of radius 1 and mass 1, which is near balance at g = 1 and a speed of 0.9.
std::string clusterOf(int count, double speed) {
    std::string text = kBare;
    Random random(1, 0, 0, Purpose::User);
    for (int star = 0; star < count; ++star) {
        const Vec2 place = polar(std::sqrt(random.uniform(0, 1)), random.angle());
        const Vec2 velocity = polar(speed, random.angle());
        text += fmt::format("{},{},{},{},{}\n", place.x, place.y, velocity.x, velocity.y, 1.0 / count);
    }
    return text;
}

TEST_CASE("the recipe orbits finds a table's units, and keeps its numbers") {
    const auto [header, distance, speed, mass, g] = GENERATE(table<std::string, double, double, double, double>({
        {"x,y,vx,vy,mass", 1.496e11, 29780, 1.989e30, 6.6743e-11},
        {"x,y,vx,vy,mass", 1.496e8, 29.78, 1.989e30, 6.6743e-20},
        {"x,y,vx,vy,mass", 1, 6.283, 1, 39.477},
        {"x,y,vx,vy,mass", 1, 0.0172, 1, 2.9591e-4},
        {"x,y,vx,vy,mass", 1, 1.2, 1, 1},
        {"x,y,vx,vy,mass", 1e11, 0, 1e30, 6.6743e-11},
        {"x,y,vx,vy,mass", 1.496e8, 0, 1.989e30, 6.6743e-20},
        {"x,y,vx,vy,mass", 1, 0, 1, 1},
        {"x,y,vx,vy,mass", 1, 0.3, 1, 1},
        {"x,y,vx,vy,mass", 1, 29.78, 1, 887.13},
        {"x,y,vx,vy,mass", 5.25e12, 910, 1.989e30, 6.6743e-11},
        {"x (AU),y,vx,vy,mass", 1, 0, 1, 39.477},
        {"x (AU),y,vx (AU/yr),vy,mass", 4.1, 1.21, 1, 39.477},
        {"x (AU),y,vx (AU/yr),vy,mass", 1, 1, 1, 39.477},
        {"x (AU),y,vx (AU/yr),vy,mass", 1000, 0.006, 1, 39.477},
        {"x (AU),y,vx (AU/yr),vy,mass", 30, 5.8, 1, 39.477},
        {"x (AU),y,vx (AU/yr),vy,mass", 4.1, 1.21, 1.989e30, 1.9853e-29},
        {"x (km),y,vx (km/s),vy,mass (Gg)", 384400, 1.022, 5.972e18, 6.6743e-14},
        {"x (m),y (m),vx,vy,mass", 1e11, 0, 1e30, 6.6743e-11},
        {"x,y,vx,vy,mass", 1.496e13, 2.978e6, 1.989e33, 6.6743e-8},
        {"x (AU),y,vx,vy,mass", 1, 6.283, 1.989e30, 1.9853e-29},
        {"x (AU),y,vx,vy,mass", 1, 1, 1, 1},
        {"x (km),y,vx (km/s),vy,mass (1024kg)", 1.496e8, 29.78, 1989000, 66743},
        {"x (km),y,vx (km/s),vy,mass (kg x 10^24)", 1.496e8, 29.78, 1989000, 66743},
        {"x,y,vx,vy,mass_kg", 1, 0.0172, 1.989e30, 1.4882e-34},
        {"x (cm),y,vx (cm s\u207b\u00b9),vy,mass (g)", 1, 1, 1, 6.6743e-8},
        {"x (km),y (km),vx (km/s),vy (km/s),mass (\u00d710\u00b2\u2074 kg)", 1.496e8, 29.78, 1989000, 66743},
    }));
    const double share = GENERATE(0.0, 3e-6);
    const Body planet{{distance, 0}, {0, speed}, mass * share};
    const WorldFile document =
        openAsOrbits(fmt::format("{}\n0,0,0,0,{}\n{},0,0,{},{}", header, mass, distance, speed, planet.mass), "file");
    CAPTURE(header, speed, notesOf(document));
    const Rules& rules = document.world.rules;
    CHECK(rules.g == Approx(g).epsilon(1e-4));
    CHECK(bodyAt(document.world.particles, 1) == planet);
    CHECK(2 * std::numbers::pi * std::sqrt(std::pow(distance, 3) / (g * mass)) / rules.dt == Approx(600).epsilon(0.01));
    CHECK(document.view.span == Approx(2.4 * distance).epsilon(0.01));
}

TEST_CASE("units are read with SI's prefixes") {
    const auto [text, quantity, size] = GENERATE(table<std::string, Quantity, double>({
        {"Gg", Quantity::Mass, 1e6},
        {"Mg", Quantity::Mass, 1e3},
        {"mg", Quantity::Mass, 1e-6},
        {"Yottagrams", Quantity::Mass, 1e21},
        {"Gt", Quantity::Mass, 1e12},
        {"KG", Quantity::Mass, 1},
        {"1E3 Tg", Quantity::Mass, 1e12},
        {"Mm", Quantity::Length, 1e6},
        {"mm", Quantity::Length, 1e-3},
        {"\u00b5m", Quantity::Length, 1e-6},
        {"Kilometres", Quantity::Length, 1e3},
        {"Gpc", Quantity::Length, 1e9 * kParsec},
        {"mm/s", Quantity::Speed, 1e-3},
        {"Gm d-1", Quantity::Speed, 1e9 / kDay},
        {"KMPS", Quantity::Speed, 1e3},
        {"pc/kyr", Quantity::Speed, kParsec / (1e3 * kYear)},
    }));
    CAPTURE(text);
    CHECK(parseUnit(text, quantity).value_or(TableUnit{0}).inSi() == Approx(size).epsilon(1e-12));
    CHECK(!parseUnit("m/ms", Quantity::Speed));
    CHECK(!parseUnit("MG", Quantity::Mass));
}

TEST_CASE("an unknown unit is refused by name") {
    CHECK_THAT(refusalOf("x (km),y,mass (slugs)\n0,0,1"), mentions("mass is in \"slugs\""));
    CHECK_THAT(refusalOf("x,y,mass_slug\n0,0,1"), mentions("\"slug\""));
    CHECK_THAT(refusalOf("type,x (km),y (furlong)\na,0,0"), mentions("\"furlong\""));
    CHECK(opened("x (px),y (px)\n1,2").world.particles.x.at(0) == 1);
    CHECK(opened("x (code units),y,mass [-]\n1,2,3").world.rules.g == 1);
}

TEST_CASE("units that cannot be told are refused, with the ways to give them") {
    const std::string text = GENERATE(kBare + "0,0,0,0,1\n-30,0.8,5.8,0,0", kBare + "0,0,0,0,1\n4.1,0,0,1.21,0",
                                      kBare + "0,0,0,0,1\n1,0,0,1e6,0", kInYears + "0,0,0,0,1047\n1,0,0,6.28,1",
                                      std::string("x (km),y,vx (km/s),vy,mass\n0,0,0,0,1\n384400,0,0,1.02,0.0123"));
    CAPTURE(text);
    CHECK_THAT(refusalOf(text), mentions("ambiguous") && mentions("x (AU)") && mentions("--set gravity.g="));
    const std::array<std::string, 1> settings{"gravity.g=39.48"};
    CHECK(openAsOrbits(text, "file", settings).world.rules.g == 39.48);
}

TEST_CASE("a table of planets opens as orbits over any world, with one note") {
    const WorldFile colony = worldFileOf(makeScene({}, 1));
    const std::string text =
        GENERATE("name,x,y,z,vx,vy,mass\nsun,0,0,0,0,0,1\nearth,1,0,0,,6.283,3e-6\nTotal,1,0,0,0,6.283,1",
                 "type,x,y,vx,vy,mass\nstar,0,0,0,0,1\nplanet,1,0,0,6.283,3e-6");
    for (const WorldFile& document : {opened(text), openPasted(text, &colony)}) {
        CHECK(document.world.rules.g == Approx(kGInYears).epsilon(1e-4));
        CHECK(document.world.rules.method == Method::Precise);
        CHECK(document.notes.size() == 1);
    }
    CHECK(opened("type,x,y,mass\n0,0,0,1\n1,5,5,2", &colony).world.rules == colony.world.rules);
}

TEST_CASE("a comet keeps its orbit among any number of light bodies") {
    const auto [asteroids, lastMass] = GENERATE(table<int, double>({{100, 1e-10}, {2000, 0}}));
    const World world = after(8, opened(cometAmong(asteroids, 1e-10)).world);
    CHECK(bodyAt(world.particles, world.particles.size() - 1).mass == lastMass);
    CHECK(bodyAt(world.particles, 1).position.y > 0.1);
    const Orbit orbit = orbitOf(world, 1).value_or(Orbit{});
    CHECK(orbit.eccentricity.length() == Approx(0.97).epsilon(1e-5));
    CHECK(orbit.semiLatus == Approx(2 * (1 - 0.97 * 0.97)).epsilon(1e-4));
}

TEST_CASE("light bodies keep their masses where the pace allows, or the user asks") {
    const World world = opened(cometAmong(500, 1e-10)).world;
    CHECK(world.rules.method == Method::Precise);
    CHECK(std::ranges::min(world.particles.mass) > 0);
    CHECK_THAT(notesOf(opened(cometAmong(2000, 1e-10))), mentions("2,001 lightest"));
    const std::array<std::string, 1> settings{"solver.method=precise"};
    CHECK(std::ranges::min(openAsOrbits(cometAmong(2000, 1e-10), "file", settings).world.particles.mass) > 0);
    CHECK(std::ranges::min(opened(cometAmong(2000, 1e-4)).world.particles.mass) > 0);
}

TEST_CASE("a disc too heavy to leave out is softened, with steps that follow its comet") {
    const World world = after(100, opened(cometAmong(300, 1e-4)).world);
    CHECK(world.rules.method == Method::Auto);
    CHECK(bodyAt(world.particles, 1).position.y > 0.1);
    CHECK(orbitOf(world, 1).value_or(Orbit{}).eccentricity.length() == Approx(0.97).epsilon(0.03));
}

TEST_CASE("a cluster keeps its energy, under a softening that is told") {
    const auto [count, speed] = GENERATE(table<int, double>({{100, 0.9}, {100, 0}, {501, 0.9}}));
    const WorldFile document = opened(clusterOf(count, speed));
    CHECK_THAT(notesOf(document), mentions(fmt::format("softened within {:.4g}", document.world.rules.softening)));
    const auto energy = [](const World& world) { return energyOf(world, Workers(1)).value_or(Energy{}).total(); };
    CHECK(energy(document.world) < -0.3);
    CHECK(energy(after(600, document.world)) == Approx(energy(document.world)).epsilon(0.02));
}

} // namespace
} // namespace corpuscle::test

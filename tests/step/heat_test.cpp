#include "model/geometry.hpp"
#include "model/particle_columns.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace corpuscle::test {
namespace {

constexpr double kTemperature = 3.0;

/// Discs of two masses at the origin. Drag slows the lighter at the rate 1, and the other at 1/2.
World warmGas(double dt, Law law = Law::None) {
    Rules rules = emptySpace(2);
    rules.law = law;
    rules.dt = dt;
    rules.gain = 0;
    std::ranges::fill(rules.rMax, 1e-3);
    rules.density = 4 / std::numbers::pi;
    rules.drag = 1;
    rules.temperature = kTemperature;
    rules.types[1].mass = 4;
    return scatteredWorld(rules, 20000, 4);
}

/// Over the particles of a type.
template <class Value>
double meanOf(const World& world, TypeIndex type, Value value) {
    double sum = 0;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        sum += world.particles.type[i] == type ? value(i) : 0.0;
    }
    return sum / static_cast<double>(std::ranges::count(world.particles.type, type));
}

} // namespace

TEST_CASE("heat gives every mass the same energy, in a normal spread, at any dt") {
    const double dt = GENERATE(0.1, 1.0, 50.0);
    const World world = stepped(warmGas(dt, GENERATE(Law::None, Law::Flat)), static_cast<int>(6 / dt) + 1);
    const Particles& all = world.particles;
    const TypeIndex type = GENERATE(TypeIndex{0}, TypeIndex{1});
    const auto momentOf = [&](int alongX, int alongY) {
        return meanOf(world, type, [&](std::size_t i) {
            const Vec2 scaled = velocityOf(all, i) * std::sqrt(all.mass[i] / kTemperature);
            return std::pow(scaled.x, alongX) * std::pow(scaled.y, alongY);
        });
    };
    CAPTURE(dt, world.rules.law, type);
    CHECK(momentOf(2, 0) == Approx(1).margin(0.05));
    CHECK(momentOf(0, 2) == Approx(1).margin(0.05));
    CHECK(momentOf(4, 0) == Approx(3).margin(0.35));
    CHECK(std::abs(momentOf(1, 0)) + std::abs(momentOf(1, 1)) < 0.05);
}

TEST_CASE("warm particles spread as Ornstein and Uhlenbeck found") {
    const World start = stepped(warmGas(0.1), 100);
    const int steps = GENERATE(10, 300);
    const World end = stepped(start, steps);
    REQUIRE(end.particles.id == start.particles.id);
    for (const auto& [type, rate] : {std::pair{TypeIndex{0}, 1.0}, std::pair{TypeIndex{1}, 0.5}}) {
        const double diffusion = kTemperature / (start.rules.types[type].mass * rate);
        const double time = steps * start.rules.dt;
        const double spread = meanOf(end, type, [&](std::size_t i) {
            return std::pow((positionOf(end.particles, i) - positionOf(start.particles, i)).length(), 2);
        });
        CHECK(spread == Approx(4 * diffusion * (time + std::expm1(-rate * time) / rate)).epsilon(0.035));
    }
}

TEST_CASE("heat does not reach a particle that feels no drag") {
    World world = warmGas(1);
    world.rules.types[0].drag = 0;
    world = stepped(world, 3);
    CHECK(meanOf(world, 0, [&](std::size_t i) { return velocityOf(world.particles, i).length(); }) == 0);
    CHECK(meanOf(world, 1, [&](std::size_t i) { return velocityOf(world.particles, i).length(); }) > 0.5);
}

} // namespace corpuscle::test

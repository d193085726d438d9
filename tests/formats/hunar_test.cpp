#include "step/forces/force_curve.hpp"
#include "support/files.hpp"
#include "support/plain_forces.hpp"
#include "support/simd_targets.hpp"
#include "support/worlds.hpp"

#include <iterator>
#include <sstream>

namespace corpuscle::test {
namespace {

struct HunarBody {
    std::size_t type;
    Vec2 place;
    Vec2 velocity;
};

void clampAndTurn(double& place, double& velocity, double wall) {
    if (std::abs(place) > wall) {
        place = std::copysign(wall, place);
        velocity = -velocity;
    }
}

/// One frame of hunar4321's program, from the model's 37 numbers.
void hunarFrame(const std::vector<double>& model, std::vector<HunarBody>& bodies) {
    constexpr std::size_t kOrder[4][4] = {{0, 1, 2, 3}, {1, 0, 2, 3}, {2, 0, 1, 3}, {2, 0, 1, 3}};
    for (std::size_t pass = 0; pass < 16; ++pass) {
        const std::size_t receiver = pass / 4;
        const std::size_t source = kOrder[receiver][pass % 4];
        const std::vector<HunarBody> before = bodies;
        for (HunarBody& body : bodies) {
            if (body.type != receiver) {
                continue;
            }
            Vec2 force;
            for (const HunarBody& other : before) {
                const Vec2 d = other.place - body.place;
                if (other.type == source && d.length() > 0 && d.length() < model[8 * receiver + 4 + source]) {
                    force = force + d * (model[8 * receiver + source] / 100 / d.length());
                }
            }
            body.velocity = (body.velocity + force) * (1 - model[36]);
            body.place = body.place + body.velocity;
            clampAndTurn(body.place.x, body.velocity.x, 800);
            clampAndTurn(body.place.y, body.velocity.y, 450);
        }
    }
}

} // namespace

TEST_CASE("a hunar4321 model moves as it does in its own program") {
    const std::string text = fixture("hunar-model.txt");
    std::istringstream stream(text);
    const std::vector<double> model{std::istream_iterator<double>(stream), {}};
    World start = opened(text).world;
    REQUIRE(start.particles.size() == 30 + 25 + 20 + 35);
    CHECK(std::ranges::max(start.particles.x) <= 400);
    start.particles.vx[0] = 2000; // Into two walls.
    start.particles.vy[40] = -1500;

    std::vector<HunarBody> bodies;
    bodies.reserve(start.particles.size());
    for (std::size_t i = 0; i < start.particles.size(); ++i) {
        bodies.push_back({start.particles.type[i], positionOf(start.particles, i), velocityOf(start.particles, i)});
    }
    constexpr int kFrames = 8;
    for (int frame = 0; frame < kFrames; ++frame) {
        hunarFrame(model, bodies);
    }
    onEachSimdTarget([&] {
        const Particles moved = stepped(start, kFrames).particles;
        for (std::size_t i = 0; i < moved.size(); ++i) {
            CHECK((positionOf(moved, i) - bodies[moved.id[i]].place).length() < 0.02);
        }
    });
}

TEST_CASE("the flat law's passes find every neighbour, under any boundary and with gravity") {
    Rules rules = randomRules(Law::Flat, GENERATE(1, 5), 2);
    rules.boundary = GENERATE(Boundary::Wrap, Boundary::Open);
    rules.g = rules.boundary == Boundary::Open ? 3.0 : 0.0;
    rules.softening = 2;
    rules.dt = 1e-9; // So that nothing moves, and the velocities add up the forces.
    const World start = scatteredWorld(rules, GENERATE(1, 33, 1100), 4);
    const std::vector<Vec3> expected = plainForces(start);
    onEachSimdTarget([&] {
        const Particles moved = stepped(start, 1).particles;
        Forces forces{moved.x, moved.y};
        for (std::size_t i = 0; i < moved.size(); ++i) {
            forces.x[moved.id[i]] = static_cast<float>(moved.vx[i] * moved.mass[i] / rules.dt);
            forces.y[moved.id[i]] = static_cast<float>(moved.vy[i] * moved.mass[i] / rules.dt);
        }
        CHECK(forceError(forces, expected) < 3e-5);
        CHECK(forceError(Simulation(start, 1).forces(), expected) < 3e-5);
    });
}

TEST_CASE("the flat law gives the same bits on any number of threads") {
    Rules rules = randomRules(Law::Flat, 2, 1);
    rules.width = rules.height = 2000;
    rules.boundary = Boundary::Bounce;
    const World start = scatteredWorld(rules, 18000, 1, 5.0);
    const World alone = stepped(start, 2, 1);
    CHECK(stepped(start, 2, 2) == alone);
    CHECK(stepped(start, 2, 5) == alone);
}

TEST_CASE("the flat law's curve is level up to the radius") {
    const std::vector<float> curve =
        forceCurve(opened(fixture("hunar-model.txt")).world, {0, 1}, std::vector{0.0F, 1.0F, 89.0F, 90.0F});
    CHECK(curve[0] == 0);
    CHECK(curve[1] == Approx(-0.3));
    CHECK(curve[2] == Approx(-0.3));
    CHECK(curve[3] == 0);
}

TEST_CASE("a model reads the same in a column, wrapped, or with decimal commas") {
    const std::string clean = fixture("hunar-model.txt");
    for (const std::string& text : {replaced(clean, " ", "\n"), replaced(clean, " ", "\t"), replaced(clean, " ", ", "),
                                    replaced(clean, "240 ", "240\n"), replaced(clean, ".", ",")}) {
        CHECK(opened(text).scene() == opened(clean).scene());
    }
}

TEST_CASE("a wrong model is refused at its value") {
    const std::string clean = fixture("hunar-model.txt");
    CHECK_THAT(refusalOf(replaced(clean, "8.5", "8.5x")),
               mentions("line 1, column 3: the strength of green toward white is \"8.5x\""));
    CHECK_THAT(refusalOf(replaced(clean, "0.4", "1.4")), mentions("the viscosity is 1.4"));
    CHECK_THAT(refusalOf(replaced(clean, " 35 ", " 9000000 ")), mentions("limit"));
    CHECK_THAT(refusalOf(replaced(clean, " 0.4", "")), mentions("after 36 numbers")); // It is no 6 x 6 matrix.
    CHECK_THAT(refusalOf("12"), mentions("after 1 numbers"));
    CHECK_THAT(refusalOf(clean + "1"), mentions("after 38 numbers"));
}

} // namespace corpuscle::test

#include "gpu/gpu.hpp"
#include "model/land/land_map.hpp"
#include "model/particle_columns.hpp"
#include "recipes/depth.hpp"
#include "step/stepper.hpp"
#include "support/catch.hpp"
#include "support/force_worlds.hpp"
#include "support/plain_forces.hpp"
#include "support/webs.hpp"

#include <thread>

namespace corpuscle::test {
namespace {

const std::shared_ptr<Device>& card() {
    static const std::shared_ptr<Device> device = openGpu(Driver::Any);
    return device;
}

/// A test fails if the processor took over.
struct OnGpu : Stepper {
    explicit OnGpu(const World& start, int threads = 1) : Stepper(start, threads) { useDevice(card()); }
    OnGpu(const OnGpu&) = delete;
    OnGpu& operator=(const OnGpu&) = delete;
    ~OnGpu() {
        CHECK(takeFailure().value_or("").empty());
        CHECK(usesDevice());
    }

    const World& after(int steps, const Stirring& stirring = {}) {
        for (int done = 0; done < steps; ++done) {
            step(stirring);
        }
        return world();
    }
};

/// How far apart two courses from one start are, as a share of the RMS way that the particles went.
double apart(const World& start, const World& expected, const World& found) {
    REQUIRE(found.particles.size() == expected.particles.size());
    REQUIRE(found.step == expected.step);
    double error = 0;
    double way = 0;
    const std::vector<std::uint32_t> order = orderById(found.particles);
    auto other = order.begin();
    for (const std::uint32_t i : orderById(expected.particles)) {
        const auto squaredTo = [&](const Particles& particles, std::size_t index) {
            return std::pow(
                separationInSpace(start.rules, placeInSpace(expected.particles, i), placeInSpace(particles, index))
                    .length(),
                2);
        };
        REQUIRE(found.particles.type[*other] == expected.particles.type[i]);
        error += squaredTo(found.particles, *other++);
        const auto before = indexOf(start.particles, expected.particles.id[i]);
        way += before ? squaredTo(start.particles, *before) : 0;
    }
    return std::sqrt(error / way);
}

double apartAfter20Steps(const World& start, const Stirring& stirring = {}) {
    Stepper processor(start, 1);
    for (int step = 0; step < 20; ++step) {
        processor.step(stirring);
    }
    return apart(start, processor.world(), OnGpu(start).after(20, stirring));
}

Rules gentleRules(Law law, Boundary boundary, bool isInSpace) {
    Rules rules = finiteRules(law, 4, boundary);
    rules.width = rules.height = 150;
    rules.depth = isInSpace && law != Law::Flat ? 100 : 0;
    rules.softening = 2;
    rules.drag = 0.5;
    rules.dt = law == Law::Flat ? 0.02 : 0.2;
    return rules;
}

Land wallAndCurrent() {
    return Land({{.kind = Terrain::Wall, .points = {{-20, -200}, {-20, 0}, {-21, 200}}, .radius = 0.01},
                 {.kind = Terrain::Wall, .points = {{40, 30}}, .radius = 12},
                 {.kind = Terrain::Current, .points = {{-60, 0}, {60, -20}}, .radius = 30, .speed = 2}});
}

/// Without the particles that rock covers, which the processor frees a little earlier in the step.
World clearOfRock(World world) {
    const Landscape land(world.rules);
    eraseWhere(world.particles, [&](std::size_t i) { return land.rocks()->contains(positionOf(world.particles, i)); });
    return world;
}

} // namespace

TEST_CASE("the card matches the plain sum for each law, boundary and count") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent, Law::Flat), GENERATE(1, 5),
                              GENERATE(Boundary::Wrap, Boundary::Open));
    rules.method = GENERATE(Method::Auto, Method::Direct);
    rules.width = GENERATE(50, 400); // The smaller is less than twice the range.
    rules.depth = rules.law == Law::Flat ? 0 : GENERATE(0, 120);
    World world = scatteredWorld(rules, GENERATE(1, 65, 501), 3);
    place(world, world.particles.at(0));
    CHECK(forceError(OnGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card matches the plain sum for unlimited ranges") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent, Law::None), 4, Boundary::Open);
    rules.reach = 0;
    rules.depth = GENERATE(0, 120);
    rules.g = 0.3;
    rules.softening = GENERATE(0.0, 2.0);
    const World world = scatteredWorld(rules, 700, 4);
    CHECK(forceError(OnGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card matches the plain sum under the life cycle, with the most types") {
    Rules rules = finiteRules(GENERATE(Law::Lattice, Law::Tent), 32, Boundary::Wrap);
    rules.depth = GENERATE(0, 120);
    const World world = withCreatures(scatteredWorld(rules, 900, 5));
    CHECK(forceError(OnGpu(world).forces(), plainForces(world)) < 3e-5);
}

TEST_CASE("the card sorts a world of more cells than two bytes count") {
    Rules rules = finiteRules(Law::Tent, 3, Boundary::Wrap);
    rules.width = rules.height = 9000;
    const World world = scatteredWorld(rules, 300'000, 7); // That is also more than one dispatch.
    const Forces usual = Simulation(world).forces();
    std::vector<Vec3> expected(usual.x.size());
    std::ranges::transform(usual.x, usual.y, expected.begin(), [](double x, double y) { return Vec3{x, y}; });
    CHECK(forceError(OnGpu(world).forces(), expected) < 3e-5);
}

TEST_CASE("a world that needs the tree stays on the processor") {
    Rules rules = emptySpace();
    rules.g = 0.3;
    Stepper stepper(scatteredWorld(rules, 3000, 7), 1);
    stepper.useDevice(card());
    const World expected = stepped(stepper.world(), 1);
    stepper.step();
    CHECK(stepper.world() == expected);
}

TEST_CASE("the card sums all of a clump that is longer than one slice") {
    Rules rules = finiteRules(Law::Tent, 2, Boundary::Open);
    rules.width = rules.height = 8;
    const World world = scatteredWorld(rules, 7000, 6);
    CHECK(forceError(OnGpu(world).forces(), exactForces(world)) < 3e-5);
}

TEST_CASE("paths on the card are the processor's for each law, boundary and dimension") {
    const Law law = GENERATE(Law::Lattice, Law::Tent, Law::Flat, Law::None);
    const Boundary boundary = GENERATE(Boundary::Wrap, Boundary::Bounce, Boundary::Open);
    Rules rules = gentleRules(law, boundary, GENERATE(false, true));
    rules.g = boundary == Boundary::Wrap ? 0 : 0.5;
    const bool hasExtras = GENERATE(false, true);
    if (hasExtras) {
        rules.temperature = 3;
        rules.maxSpeed = 2.5;
        rules.drift = 0.5;
        rules.driftSteps = 10;
        rules.land = wallAndCurrent();
    }
    CAPTURE(law, boundary, rules.depth, hasExtras);
    const World world = scatteredWorld(rules, 300, 8, 4);
    CHECK(apartAfter20Steps(hasExtras ? clearOfRock(world) : world) < 2e-3);
}

TEST_CASE("so are those of creatures and dust, also across a round") {
    Scene scene = quickWeb(3, GENERATE(Law::Tent, Law::Lattice));
    setInSpace(scene, GENERATE(false, true));
    setFoodWeb(scene.rules, GENERATE(true, false));
    scene.rules.lifeCycle.gatherSteps = 60;
    World world = stepped(spawnWorld(scene.rules, 3), 205);
    world.rules.lifeCycle.roundSteps = 20;
    CAPTURE(world.rules.law, world.rules.depth, hasFoodWeb(world.rules));
    REQUIRE(world.ecosystem.living.size() > 1);
    CHECK(apartAfter20Steps(world) < 2e-3);
}

TEST_CASE("so are those with decay, test particles or a brush") {
    Rules rules = gentleRules(Law::None, Boundary::Bounce, GENERATE(false, true));
    rules.g = 0.5;
    rules.types[0].mass = 0;
    rules.decay = GENERATE(false, true);
    rules.types[1].halfLife = 5;
    rules.types[1].products = {2, 3};
    const Stirring stirring{{{10, 5}, 60}, GENERATE(Current::Attract, Current::Repel, Current::Stir), 5};
    CHECK(apartAfter20Steps(scatteredWorld(rules, 200, 9, 2), stirring) < 2e-3);
}

TEST_CASE("on the card, no particle passes a wall at any speed, and none stays in rock") {
    Rules rules = gentleRules(Law::None, Boundary::Bounce, false);
    rules.drag = 0;
    rules.land = wallAndCurrent();
    const World start = scatteredWorld(rules, 2000, 10, GENERATE(3, 300));
    const World world = OnGpu(start).after(60);
    std::size_t crossed = 0;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const auto isLeft = [](Vec2 place) { return place.x < -20 - std::max(0.0, place.y / 200); };
        crossed += isLeft(positionOf(world.particles, i)) != isLeft(positionOf(start.particles, world.particles.id[i]))
                       ? 1
                       : 0;
    }
    CHECK(crossed == 0);
    CHECK(clearOfRock(world).particles.size() == 2000);
}

TEST_CASE("strays respawn from the card") {
    const World world = OnGpu(scatteredWorld(gentleRules(Law::Tent, Boundary::Respawn, false), 300, 11, 20)).after(20);
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        REQUIRE(positionOf(world.particles, i).length() <= 75.001);
    }
}

TEST_CASE("a step on the card that would overflow is not taken") {
    World world = scatteredWorld(emptySpace(), 10, 12);
    world.particles.vx[3] = 1.5e38F;
    world.rules.dt = 1;
    OnGpu stepper(world);
    stepper.step();
    stepper.step();
    CHECK_THROWS_WITH(stepper.step(), mentions("step 3 would make"));
    CHECK(stepper.world() == OnGpu(world).after(2));
}

TEST_CASE("a run on the card repeats exactly, however it is looked at, saved or resumed") {
    Scene scene = quickWeb(2);
    setInSpace(scene, GENERATE(false, true));
    scene.rules.lifeCycle.enabled = GENERATE(false, true);
    scene.rules.temperature = 0.1;
    scene.rules.land = wallAndCurrent();
    const World start = spawnWorld(scene.rules, 2);
    OnGpu watched(start, 2);
    std::optional<ParticleBuffers> shown;
    for (int step = 0; step < 43; ++step) {
        watched.step();
        shown = watched.buffers();
        if (step % 3 == 0) {
            watched.world();
        } else if (step % 7 == 0) {
            watched.forces();
        }
    }
    OnGpu resumed(watched.world(), 2);
    std::thread([&] { resumed.after(37); }).join();
    CHECK(resumed.world() == OnGpu(start).after(80));
}

TEST_CASE("the particles stay on the card") {
    OnGpu stepper(scatteredWorld(gentleRules(Law::Tent, Boundary::Wrap, false), 3000, 13));
    stepper.step();
    const std::uint64_t before = card()->bytesCopied();
    stepper.step();
    CHECK(card()->bytesCopied() - before < 100);
}

} // namespace corpuscle::test

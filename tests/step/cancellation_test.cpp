#include "support/catch.hpp"
#include "support/force_worlds.hpp"

#include <corpuscle/cancellation.hpp>

#include <thread>

namespace corpuscle::test {

TEST_CASE("a step that is cancelled at any point leaves no trace") {
    const Method method = GENERATE(Method::Auto, Method::Tree, Method::Precise);
    Rules rules = method == Method::Auto ? finiteRules(Law::Tent, 3, Boundary::Open) : emptySpace();
    rules.method = method;
    rules.g = 0.01;
    rules.softening = 5.0;
    const World world = scatteredWorld(rules, method == Method::Precise ? 70 : 600, 1);
    Simulation simulation(world, GENERATE(1, 3));

    const auto asker = std::this_thread::get_id();
    int cancelled = 0;
    for (int patience = 0;; patience += 1 + patience / 4, ++cancelled) {
        int left = patience;
        const auto keepGoing = [&] { return std::this_thread::get_id() == asker && left-- > 0; };
        if (runWhile(keepGoing, [&] { simulation.step(); })) {
            break;
        }
        REQUIRE(left < 0);
        REQUIRE(simulation.world() == world);
    }
    CHECK(cancelled > 1);
    CHECK(simulation.world() == stepped(world, 1));
}

TEST_CASE("the precise solver asks whether to go on in each substep, even of two bodies") {
    Rules rules = emptySpace();
    rules.method = Method::Precise;
    rules.g = 1.0;
    rules.softening = 0.0;
    rules.dt = 100.0; // Some twenty orbits.
    World world{rules};
    place(world, {.x = 0.5F, .vy = 0.7F, .mass = 1.0F});
    place(world, {.x = -0.5F, .vy = -0.7F, .mass = 1.0F});
    Simulation simulation(world, 1);
    int left = 100;
    CHECK_FALSE(runWhile([&] { return left-- > 0; }, [&] { simulation.step(); }));
    CHECK(simulation.world() == world);
}

} // namespace corpuscle::test

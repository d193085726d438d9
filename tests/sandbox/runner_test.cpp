#include "sandbox/runner.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"
#include "view/pacer.hpp"

#include <atomic>
#include <cstdlib>
#include <utility>

namespace {
std::atomic<std::size_t> largestAllocation = SIZE_MAX;
} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return size <= largestAllocation ? std::malloc(size) : nullptr;
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace corpuscle::test {
namespace {

using namespace std::chrono_literals;

/// A runner that is waited for only through its callback, as the window does.
struct WatchedRunner {
    explicit WatchedRunner(State start) : runner(std::move(start), 200.0, 1, [this] { noteNews(); }) {}

    template <class Condition>
    std::shared_ptr<const Frame> frameWhere(Condition condition) {
        while (true) {
            if (auto frame = runner.takeFrame(); condition(*frame)) {
                return frame;
            }
            std::unique_lock lock(mutex);
            news.wait(lock, [this] { return std::exchange(hasNews, false); });
        }
    }

    std::shared_ptr<const Frame> after(Command command) {
        const std::uint64_t sent = runner.send(std::move(command));
        return frameWhere([sent](const Frame& frame) { return frame.commandsDone == sent && !frame.isCatchingUp; });
    }

    void noteNews() {
        const std::scoped_lock lock(mutex);
        hasNews = true;
        news.notify_one();
    }

    std::mutex mutex;
    std::condition_variable news;
    bool hasNews = false;
    Runner runner;
};

} // namespace

TEST_CASE("the runner steps by itself and then pauses and advances and seeks exactly") {
    const State start = stateOf("colony", 100);
    WatchedRunner watched(start);
    watched.frameWhere([](const Frame& frame) { return frame.state->world.step >= 5; });
    const std::uint64_t pausedAt = watched.after(command::Pause{true})->state->world.step;
    CHECK(watched.after(command::Advance{7})->state->world.step == pausedAt + 7);
    CHECK((watched.after(command::Seek{3})->state->world == stepped(start.world, 3)));
}

TEST_CASE("the runner applies edits in order and undoes them") {
    WatchedRunner watched(stateOf("colony", 100));
    watched.runner.send(command::Apply{Erase{{{}, 1e4}}, 1});
    CHECK(watched.after(command::Apply{Paint{{}, 0, 3}, 2})->state->world.particles.size() == 3);
    watched.runner.send(command::Undo{});
    CHECK(watched.after(command::Undo{})->state->world.particles.size() == 100);
}

TEST_CASE("the runner reports the force on a watched particle") {
    World world{.rules = emptySpace()};
    world.rules.g = 100;
    place(world, {});
    place(world, {.y = 1000, .mass = 1e4});
    WatchedRunner watched(stateOf(world));
    watched.runner.send(command::Seek{0});
    CHECK(watched.after(command::Watch{0})->watchedForce.value_or(Vec3{}).y == Approx(1));
}

TEST_CASE("a failed step pauses the runner and says why") {
    World world{.rules = emptySpace()};
    world.rules.g = 1e30;
    place(world, {.mass = 100});
    place(world, {.x = 1e-6F, .mass = 100});
    WatchedRunner watched(stateOf(world));
    CHECK(watched.frameWhere([](const Frame& frame) { return frame.isPaused; })->state->world.step == 0);
    CHECK_THAT(watched.runner.takeErrors().at(0), mentions("smaller dt"));
}

TEST_CASE("the pacer keeps to the clock and does not rush after a stall") {
    Pacer pacer;
    const Clock::time_point start{1h};
    pacer.setPace(200, start);
    pacer.restart(start);
    const auto stepsDueAt = [&](Clock::time_point now) {
        int steps = 0;
        for (; pacer.due() <= now; ++steps) {
            pacer.noteStep(now);
        }
        return steps;
    };
    int steps = 0;
    for (auto now = start; now < start + 2s; now += 7ms) {
        steps += stepsDueAt(now);
    }
    CHECK(steps == 400);
    CHECK(pacer.measuredPace() == Approx(200).epsilon(0.02));
    CHECK(stepsDueAt(start + 60s) <= 12);
}

TEST_CASE("without memory for a frame, the runner pauses, says so, and still obeys") {
    WatchedRunner watched(stateOf("colony", 3000));
    watched.after(command::Advance{2});
    largestAllocation = 10'000;
    const bool isPaused = watched.after(command::Pause{false})->isPaused;
    largestAllocation = SIZE_MAX;
    CHECK(isPaused);
    CHECK_THAT(watched.runner.takeErrors().at(0), mentions("memory"));
    CHECK(watched.after(command::Seek{1})->state->world.step == 1);
}

} // namespace corpuscle::test

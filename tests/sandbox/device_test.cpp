#include "sandbox/sandbox.hpp"
#include "support/catch.hpp"
#include "support/fake_gpu.hpp"
#include "support/states.hpp"

namespace corpuscle::test {
namespace {

struct Switching {
    Switching() {
        for (int step = 0; step < 30; ++step) {
            sandbox.useGpu(step / 4 % 2 == 0 ? nullptr : card);
            sandbox.advance();
            moments.push_back(sandbox.live().world());
        }
    }

    const World& seek(Tick tick) {
        while (!sandbox.seekToward(tick)) {
        }
        return sandbox.live().world();
    }

    std::shared_ptr<FakeGpu> card = std::make_shared<FakeGpu>();
    Sandbox sandbox{stateOf("colony", 100), 1};
    std::vector<World> moments{sandbox.live().world()};
};

} // namespace

TEST_CASE_METHOD(Switching, "the timeline replays each step on the device that took it") {
    CHECK(moments[8] != stepped(moments[0], 8));
    for (const Tick tick : {29, 7, 18, 3, 30}) {
        CHECK(seek(tick) == moments[tick]);
    }
}

TEST_CASE_METHOD(Switching, "when the card fails, the processor takes the same step, and says so once") {
    card->isLost = true;
    sandbox.advance();
    CHECK(sandbox.live().world() == stepped(moments.back(), 1));
    CHECK_FALSE(sandbox.hasGpu());
    CHECK_THAT(sandbox.takeDeviceFailure().value_or(""), mentions("the card was lost"));
    CHECK_FALSE(sandbox.takeDeviceFailure());
}

TEST_CASE_METHOD(Switching, "a replay without the card still leads to the present") {
    seek(2);
    card->isLost = true;
    while (sandbox.history().now < 30) {
        sandbox.advance();
    }
    CHECK(sandbox.live().world() == moments.back());
}

TEST_CASE_METHOD(Switching, "the processor takes again the steps that a failed card had not given back") {
    for (int step = 0; step < 7; ++step) {
        sandbox.advance();
    }
    card->isLost = true;
    const int more = GENERATE(0, 1); // Fetching fails, or the next step does.
    if (more > 0) {
        sandbox.advance();
    }
    CHECK(sandbox.live().world() == stepped(moments.back(), 7 + more));
    CHECK(sandbox.takeDeviceFailure());
}

TEST_CASE_METHOD(Switching, "the card keeps the particles under a brush, but for keyframes, and undo leads back") {
    sandbox.apply(SetCurrent{{{}, 10}, Current::Stir, 1}, 1);
    card->fetches = 0;
    for (int step = 0; step < 150; ++step) {
        sandbox.apply(SetCurrent{{{1.0 * step}, 10}, Current::Stir, 1}, 1);
        sandbox.advance();
    }
    sandbox.apply(Release{}, 1);
    CHECK(card->fetches <= 2);
    sandbox.undo();
    CHECK(sandbox.live().world() == moments.back());
}

TEST_CASE_METHOD(Switching, "a card that was given one world takes no step of the next") {
    sandbox.useGpu(card, 0);
    sandbox.apply(Respawn{1}, 1);
    sandbox.advance();
    CHECK(sandbox.live().world() == moments[1]);
}

} // namespace corpuscle::test

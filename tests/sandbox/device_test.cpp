#include "sandbox/sandbox.hpp"
#include "support/catch.hpp"
#include "support/states.hpp"

namespace corpuscle::test {
namespace {

/// Its forces are plainly not the processor's.
struct FakeGpu final : ForceDevice {
    std::string name() const override { return "fake"; }
    void addPairLaw(const Rules& /*rules*/, const PairTable& /*table*/, const CellGrid* /*grid*/,
                    const Particles& /*particles*/, Forces& forces) override {
        if (isLost) {
            throw DeviceFailure("the card was lost");
        }
        std::ranges::fill(forces.x, 0.01F);
    }
    void addGravity(const Rules& /*rules*/, const Particles& /*particles*/, Forces& /*forces*/) override {}

    bool isLost = false;
};

struct Switching {
    Switching() {
        for (int step = 0; step < 30; ++step) {
            sandbox.chooseDevice(step / 4 % 2 == 0 ? DeviceChoice::Processor : DeviceChoice::Gpu, [&] { return card; });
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
    CHECK(sandbox.device() == DeviceChoice::Processor);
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

TEST_CASE("without a card, the processor stays") {
    Sandbox sandbox(stateOf("colony", 10), 1);
    sandbox.chooseDevice(DeviceChoice::Gpu, []() -> std::shared_ptr<ForceDevice> { throw DeviceFailure("no driver"); });
    CHECK(sandbox.device() == DeviceChoice::Processor);
    CHECK(sandbox.takeDeviceFailure());
}

} // namespace corpuscle::test

#include "app/devices.hpp"

#include "bench/measure.hpp"
#include "model/failure.hpp"
#include "model/plan.hpp"

#include <fmt/format.h>

#include <bit>

namespace corpuscle {

void Devices::update(bool needsParticles) {
    notices_.guardEach(jobs_.takeCompletions());
    const Frame& frame = editor_.frame();
    if (givenAs_ && frame.commandsDone >= *givenAs_ && !frame.hasGpu) { // The runner has told of the failure.
        givenAs_.reset();
        isOutOfUse_ = true;
        preferences_.device = obeyed_ = DeviceChoice::Automatic;
    }
    if (preferences_.device != obeyed_) {
        obeyPreference();
    }
    if (obeyed_ == DeviceChoice::Automatic && !isOutOfUse_) {
        tryIfBehind();
    }

    // Skins, balls and clumps are made on the processor.
    const Scene& scene = editor_.scene();
    const bool hasFineEffects = preferences_.effects == EffectsChoice::Auto
                                    ? driver == Driver::OfGpu
                                    : preferences_.effects == EffectsChoice::Fine;
    const bool draws = frame.isOnGpu && hasFineEffects && !needsParticles && !inSpace(scene.rules) &&
                       !scene.rules.lifeCycle.enabled && scene.view.coloring != Coloring::Creature;
    if (std::exchange(drawsFromGpu_, draws) != draws) {
        editor_.send(command::DrawFromGpu{draws});
    }
}

std::optional<std::string> Devices::openGpu() {
    std::optional<std::string> reason = gpu_ ? std::nullopt : failureOf([&] { gpu_ = desktop_.openGpu(driver); });
    isOutOfUse_ = reason.has_value();
    return reason;
}

void Devices::obeyPreference() {
    if (const auto reason = preferences_.device == DeviceChoice::Gpu ? openGpu() : std::nullopt) {
        notices_.post({*reason, true});
        preferences_.device = DeviceChoice::Automatic;
    }
    obeyed_ = preferences_.device;
    tried_ = {};
    if (obeyed_ == DeviceChoice::Gpu || givenAs_) {
        give(obeyed_ == DeviceChoice::Gpu ? gpu_ : nullptr, std::nullopt);
    }
    if (const auto reason = obeyed_ == DeviceChoice::Gpu ? whyGpuIsIdle(editor_.world()) : std::nullopt) {
        notices_.post({fmt::format("The card will serve other worlds than this one, since {}.", *reason)});
    }
}

void Devices::give(std::shared_ptr<Device> gpu, std::optional<Epoch> onlyFor) {
    const bool isCard = gpu != nullptr;
    const std::uint64_t number = editor_.send(command::UseGpu{std::move(gpu), onlyFor});
    givenAs_ = isCard ? std::optional(number) : std::nullopt;
}

void Devices::tryIfBehind() {
    constexpr double kTrialSeconds = 0.5;
    constexpr double kLeastGain = 1.25;
    const Frame& frame = editor_.frame();
    const World& world = editor_.world();
    if (!frame.isBehind(editor_.view()) || frame.isOnGpu || whyGpuIsIdle(world)) {
        keptPaceAt_ = Clock::now();
        return;
    }
    const std::pair<Epoch, int> trial(frame.state->epoch, std::bit_width(world.particles.size()));
    if (Clock::now() - keptPaceAt_ < patience || std::exchange(tried_, trial) == trial || openGpu()) {
        return;
    }
    jobs_.start([this, gpu = gpu_, state = frame.state, pace = frame.stepsPerSecond]() -> Background::Completion {
        const double gain = paceOn(gpu, state->world, kTrialSeconds) / pace;
        return [this, gain, epoch = state->epoch] {
            if (gain < kLeastGain || epoch != editor_.epoch() || obeyed_ != DeviceChoice::Automatic) {
                return;
            }
            const auto take = [this, epoch] { give(gpu_, epoch); };
            editor_.scene().rules.portable
                ? notices_.post({fmt::format("The graphics card would run this world {:.1f} times as fast, but a link "
                                             "could then no longer lead to its moments.",
                                             gain),
                                 false, "Use the card", take})
                : take();
        };
    });
}

} // namespace corpuscle

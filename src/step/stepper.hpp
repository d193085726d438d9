#pragma once

#include "step/decay.hpp"
#include "step/device.hpp"

#include <utility>

namespace corpuscle {

/// Steps a world on the processor, or on a device. There the particles stay until a stage changes the population, or
/// someone asks for them, and asking changes no bit. If the device fails, the processor goes on from the last state
/// that came back, and takes the lost steps again.
class Stepper {
public:
    Stepper(World world, int threads) : simulation_(std::move(world), threads), workers_(threads) {}

    /// Null means the processor, which also takes the steps that whyGpuIsIdle keeps from a device.
    void useDevice(std::shared_ptr<Device> device);
    /// Whether the next step will run there.
    bool usesDevice() const;
    /// Why the processor has taken over, if it has since the last call.
    std::optional<std::string> takeFailure() { return std::exchange(failure_, std::nullopt); }

    /// Both as in Simulation. The stirring comes last.
    void step(const Stirring& stirring = {});
    Forces forces();

    const World& world();
    /// The same, to be changed until the next step.
    World& change();
    void replace(const World& world);

    /// The world, but the particles may be those of an earlier step. Their number is right. Only its history may
    /// change.
    World& outline() { return simulation_.world(); }
    const World& outline() const { return simulation_.world(); }

    /// Empty unless only the device has the present particles.
    std::optional<ParticleBuffers> buffers();

    bool decayIsCapped() const { return decay_ ? decay_->isCapped : simulation_.decayIsCapped(); }
    const std::vector<std::size_t>& firings() const { return decay_ ? decay_->firings : simulation_.firings(); }

private:
    /// Who has the present particles.
    enum class Holder : std::uint8_t { Processor, Both, Device };

    template <class Work>
    void tryOnDevice(Work work);
    void stepOnProcessorTo(std::uint64_t step);
    void stepOnDevice();
    void placeAndReact(Particles particles, bool reacts);
    void runLife();
    void fetch();
    void markAsGood();
    void returnToGood();

    Simulation simulation_;
    Workers workers_;
    CellGrid neighbours_;
    std::shared_ptr<Device> device_;
    std::unique_ptr<DeviceParticles> room_;
    Holder holder_ = Holder::Processor;
    std::uint64_t goodStep_ = 0; ///< With these two, the processor's particles make a whole world.
    Ecosystem goodEcosystem_;
    Stirring stirring_;
    std::optional<DecayOutcome> decay_; ///< Of the last step, if the device took it.
    std::optional<std::string> failure_;
};

} // namespace corpuscle

#pragma once

#include "app/background.hpp"
#include "app/desktop.hpp"
#include "play/notices.hpp"
#include "store/preferences.hpp"

namespace corpuscle {

/// Keeps the running world on the device that the user prefers. If that is automatic, it tries the card on a world that
/// has fallen behind its pace, and gives it to the card if that is faster.
class Devices {
public:
    Devices(Desktop& desktop, Editor& editor, Preferences& preferences, Notices& notices, std::function<void()> wake)
        : desktop_(desktop), editor_(editor), preferences_(preferences), notices_(notices), jobs_(std::move(wake)) {}

    /// `needsParticles`: something on the screen follows single particles, and so needs each frame's.
    void update(bool needsParticles);

    /// Whether the window can draw the world from the card's own buffers.
    bool drawsFromGpu() const { return drawsFromGpu_; }

    Driver driver = Driver::OfGpu;                      ///< What may serve as the card.
    Clock::duration patience = std::chrono::seconds(2); ///< With a world that is behind its pace.

private:
    /// Returns why there is none, if there is none.
    std::optional<std::string> openGpu();
    void obeyPreference();
    void tryIfBehind();
    void give(std::shared_ptr<Device> gpu, std::optional<Epoch> onlyFor);

    Desktop& desktop_;
    Editor& editor_;
    Preferences& preferences_;
    Notices& notices_;
    std::shared_ptr<Device> gpu_;
    bool isOutOfUse_ = false; ///< It is missing or has failed, so only the user's choice tries it again.
    DeviceChoice obeyed_ = DeviceChoice::Processor;
    std::optional<std::uint64_t> givenAs_; ///< The number of the command that gave it a world.
    bool drawsFromGpu_ = false;
    Clock::time_point keptPaceAt_ = Clock::now();
    std::pair<Epoch, int> tried_; ///< A world is tried again once its number of particles has another bit.
    Background jobs_;
};

} // namespace corpuscle

#pragma once

#include "app/background.hpp"
#include "app/notices.hpp"
#include "gpu/gpu.hpp"
#include "store/preferences.hpp"

namespace corpuscle {

/// Keeps the running world on the device that the user prefers, and the preference on one that works.
class Devices {
public:
    Devices(Editor& editor, Preferences& preferences, Notices& notices, std::function<void()> wake)
        : editor_(editor), preferences_(preferences), notices_(notices), jobs_(std::move(wake)) {}

    void update();

    /// Steps a copy of the open world on each device, and posts their speeds.
    void timeBoth();

    /// The world should wait meanwhile, so as not to take the processor.
    bool isTiming() const { return jobs_.unfinished() > 0; }

    Driver driver = Driver::OfGpu; ///< What may serve as the card.

private:
    Editor& editor_;
    Preferences& preferences_;
    Notices& notices_;
    DeviceChoice sent_ = DeviceChoice::Processor;
    std::uint64_t sentAs_ = 0; ///< The number of that command.
    DeviceChoice working_ = DeviceChoice::Processor;
    Background jobs_;
};

} // namespace corpuscle

#pragma once

#include "gpu/gpu.hpp"
#include "options/arguments.hpp"

#include <memory>
#include <optional>

namespace corpuscle {

/// What --device says.
struct DeviceOption {
    std::optional<DeviceChoice> choice;
    Driver driver = Driver::OfGpu;
};

void addDeviceOption(CLI::App& app, DeviceOption& device);

/// Null for the processor. Throws Error if there is no such device, or it has no solver for these rules.
std::shared_ptr<Device> openDevice(const DeviceOption& device, const Rules& rules);

} // namespace corpuscle

#include "options/device_option.hpp"

#include "model/needs.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

void addDeviceOption(CLI::App& app, DeviceOption& device) {
    addOption(
        app,
        {"--device", "NAME",
         "What steps the world: cpu, gpu for the graphics card, software to test that code, or the window's auto"},
        [&device](const std::string& text) {
            const std::string name = lowercase(text);
            if (name == "software") {
                device = {DeviceChoice::Gpu, Driver::Any};
            } else if (const auto* found = std::ranges::find(kDeviceNames, name); found != kDeviceNames.end()) {
                device = {static_cast<DeviceChoice>(found - kDeviceNames.begin())};
            } else {
                throw UsageError(fmt::format("--device is {}, but must be cpu, gpu, auto or software", inQuotes(text)));
            }
        });
}

std::shared_ptr<Device> openDevice(const DeviceOption& device, const Rules& rules) {
    if (device.choice != DeviceChoice::Gpu) {
        return nullptr;
    }
    Rules passing = rules; // A world with collisions only gets a note, since its solver was not asked for by name.
    passing.collisions = Collisions::Pass;
    if (const Need* need = unmetNeed(Feature::Gpu, passing)) {
        throw Error(fmt::format("--device must be cpu for this world, since {}", need->reason));
    }
    return openGpu(device.driver);
}

} // namespace corpuscle

#include "options/device_option.hpp"

#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {

void addDeviceOption(CLI::App& app, DeviceOption& device) {
    addOption(app,
              {"--device", "NAME",
               "Where pair forces are summed: cpu, gpu for the graphics card, or software to test its code"},
              [&device](const std::string& text) {
                  const std::string name = lowercase(text);
                  if (name == "software") {
                      device = {DeviceChoice::Card, Driver::Any};
                  } else if (const auto* found = std::ranges::find(kDeviceNames, name); found != kDeviceNames.end()) {
                      device = {static_cast<DeviceChoice>(found - kDeviceNames.begin())};
                  } else {
                      throw UsageError(fmt::format("--device is {}, but must be cpu, gpu or software", inQuotes(text)));
                  }
              });
}

std::shared_ptr<ForceDevice> openDevice(const DeviceOption& device, const Rules& rules) {
    if (device.choice != DeviceChoice::Card) {
        return nullptr;
    }
    if (const auto reason = whyNotOnDevice(rules)) {
        throw Error(fmt::format("--device must be cpu for this world, since {}", *reason));
    }
    return openGraphicsCard(device.driver);
}

} // namespace corpuscle

#include "options/device_option.hpp"

#include "model/needs.hpp"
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
                      device = {DeviceChoice::Gpu, Driver::Any};
                  } else if (const auto* found = std::ranges::find(kDeviceNames, name); found != kDeviceNames.end()) {
                      device = {static_cast<DeviceChoice>(found - kDeviceNames.begin())};
                  } else {
                      throw UsageError(fmt::format("--device is {}, but must be cpu, gpu or software", inQuotes(text)));
                  }
              });
}

std::shared_ptr<ForceDevice> openDevice(const DeviceOption& device, const Rules& rules) {
    if (device.choice != DeviceChoice::Gpu) {
        return nullptr;
    }
    if (const Need* need = unmetNeed(Feature::Gpu, rules)) {
        throw Error(fmt::format("--device must be cpu for this world, since {}", need->reason));
    }
    return openGpu(device.driver);
}

} // namespace corpuscle

#pragma once

#include "step/forces/device.hpp"

namespace corpuscle {

/// The graphics card, or a software driver, as a solver. Throws DeviceFailure with the reason if there is none.
std::shared_ptr<ForceDevice> openGraphicsCard();

} // namespace corpuscle

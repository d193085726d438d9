#pragma once

#include "step/forces/device.hpp"

namespace corpuscle {

/// Which drivers will do. One that works on the processor is many times slower than the processor's own solvers.
enum class Driver : std::uint8_t { OfGpu, Any };

/// The graphics card as a solver. Throws DeviceFailure with the reason if there is none.
std::shared_ptr<ForceDevice> openGpu(Driver driver = Driver::OfGpu);

} // namespace corpuscle

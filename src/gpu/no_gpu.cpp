#include "gpu/gpu.hpp"

// It stands in for the rest of this folder in a build that lacks what that needs.

namespace corpuscle {

std::shared_ptr<Device> openGpu(Driver /*driver*/) {
    throw DeviceFailure("this build cannot compute on a graphics card, since it was made without EGL");
}

std::shared_ptr<Device> openGpu(std::unique_ptr<ComputeContext> /*context*/, Driver driver) {
    return openGpu(driver);
}

} // namespace corpuscle

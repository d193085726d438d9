#include "gpu/gpu.hpp"

// It stands in for the rest of this folder on systems that have no EGL.

namespace corpuscle {

std::shared_ptr<ForceDevice> openGpu(Driver /*driver*/) {
    throw DeviceFailure("this build cannot compute on a graphics card, since it was made without EGL");
}

} // namespace corpuscle

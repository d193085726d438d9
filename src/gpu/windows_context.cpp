#include "gpu/glfw_context.hpp"

namespace corpuscle {

std::shared_ptr<Device> openGpu(Driver driver) {
    if (glfwInit() == GLFW_FALSE) {
        throw DeviceFailure(kNoComputeDriver);
    }
    return openGpu(std::make_unique<GlfwContext>(nullptr), driver);
}

} // namespace corpuscle

#pragma once

#include "gpu/gpu.hpp"

#include <GLFW/glfw3.h>

namespace corpuscle {

/// The context of a hidden window. Only the main thread may make or destroy it, while GLFW is started.
class GlfwContext final : public ComputeContext {
public:
    /// Its buffers are shared with the context of `window`, unless that is null. Throws DeviceFailure.
    explicit GlfwContext(GLFWwindow* window) {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        // Contexts that share must agree in whether they hear of a reset.
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, window != nullptr ? glfwGetWindowAttrib(window, GLFW_CONTEXT_ROBUSTNESS)
                                                                  : GLFW_LOSE_CONTEXT_ON_RESET);
        hidden_.reset(glfwCreateWindow(1, 1, "", nullptr, window));
        if (!hidden_) {
            throw DeviceFailure(kNoComputeDriver);
        }
    }

    bool enter() override {
        before_ = glfwGetCurrentContext();
        glfwMakeContextCurrent(hidden_.get());
        return glfwGetCurrentContext() == hidden_.get();
    }
    void leave() noexcept override { glfwMakeContextCurrent(before_); }
    Function find(const char* name) const override { return glfwGetProcAddress(name); }

private:
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> hidden_{nullptr, glfwDestroyWindow};
    GLFWwindow* before_ = nullptr;
};

} // namespace corpuscle

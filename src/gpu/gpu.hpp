#pragma once

#include "step/device.hpp"

namespace corpuscle {

/// Which drivers will do. One that works on the processor is many times slower than the processor's own solvers.
enum class Driver : std::uint8_t { OfGpu, Any };

/// An OpenGL 4.3 context to compute in, which one thread at a time may enter.
class ComputeContext {
public:
    using Function = void (*)();

    ComputeContext() = default;
    ComputeContext(const ComputeContext&) = delete;
    ComputeContext& operator=(const ComputeContext&) = delete;
    virtual ~ComputeContext() = default;

    /// Returns false if it was lost.
    virtual bool enter() = 0;
    virtual void leave() noexcept = 0;
    /// Null if there is none. Call it between those two.
    virtual Function find(const char* name) const = 0;
};

inline constexpr const char* kNoComputeDriver = "no graphics driver here has OpenGL 4.3, which computing needs";

/// The graphics card of a context. Both throw DeviceFailure with the reason if there is none.
std::shared_ptr<Device> openGpu(std::unique_ptr<ComputeContext> context, Driver driver);

/// The same for a program without a window: by EGL, or on Windows by GLFW.
std::shared_ptr<Device> openGpu(Driver driver = Driver::OfGpu);

} // namespace corpuscle

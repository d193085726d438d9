#pragma once

#include "gpu/gpu.hpp"

#include <string>

namespace corpuscle {

/// What the window's logic needs of the system around it.
class Desktop {
public:
    virtual ~Desktop() = default;

    /// Ends a wait for input, since there is something new to show. Any thread may call it.
    virtual void wake() = 0;

    virtual std::string clipboard() const = 0;
    virtual void setClipboard(const std::string& text) = 0;
    virtual bool isFullScreen() const = 0;
    virtual void toggleFullScreen() = 0;

    /// The card that draws the window, which it keeps until it closes. Throws DeviceFailure.
    virtual std::shared_ptr<Device> openGpu(Driver driver) = 0;
};

} // namespace corpuscle

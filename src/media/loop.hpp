#pragma once

#include "view/image.hpp"

#include <deque>
#include <functional>

namespace corpuscle {

/// Makes frames into a seamless loop. The first few are held back, and the last few give way to them, patch by patch.
/// In each patch the end has faded out before the beginning fades in, so nothing is ever seen double.
class Loop {
public:
    using Sink = std::function<void(const Image&)>;

    /// The frames that the fade takes, by which the loop is shorter than what it is given: a second's worth, or fewer
    /// where those would take much memory.
    static std::size_t fadeFrames(PixelSize size, int framesPerSecond);

    explicit Loop(std::size_t fade) : fade_(fade) {}

    void add(const Image& frame, const Sink& write);
    void finish(const Sink& write);

private:
    std::size_t fade_;
    std::deque<Image> held_; ///< The first frames, and then the latest.
};

} // namespace corpuscle

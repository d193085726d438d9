#include "media/loop.hpp"

#include <algorithm>

namespace corpuscle {

std::size_t Loop::fadeFrames(PixelSize size, int framesPerSecond) {
    constexpr std::size_t kMostPixels = 130'000'000;
    return std::min<std::size_t>(framesPerSecond, kMostPixels / size.width / size.height);
}

void Loop::add(const Image& frame, const Sink& write) {
    held_.push_back(frame);
    if (held_.size() > 2 * fade_) {
        write(held_[fade_]);
        held_.erase(held_.begin() + static_cast<std::ptrdiff_t>(fade_));
    }
}

void Loop::finish(const Sink& write) {
    const std::size_t fade = held_.size() / 2;
    if (held_.size() % 2 == 1) {
        write(held_[fade]);
    }
    for (std::size_t first = 0; first < fade; ++first) {
        Image& frame = held_[held_.size() - fade + first];
        const std::size_t share = first + 1; // Of fade + 1.
        std::ranges::transform(frame.rgb, held_[first].rgb, frame.rgb.begin(), [&](std::size_t from, std::size_t to) {
            return static_cast<std::uint8_t>((from * (fade + 1 - share) + to * share + fade / 2) / (fade + 1));
        });
        write(frame);
    }
    held_.clear();
}

} // namespace corpuscle

#include "media/loop.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace corpuscle {
namespace {

/// Turns `frame` into `next`, as `share` goes from 0 to 1. What both have, such as land, stays.
void giveWay(Image& frame, const Image& next, double share, bool isOnPaper) {
    constexpr double kSpread = 0.5; // The share of the time over which the patches begin.
    const double wave = 14.0 / std::min(frame.width, frame.height);
    std::size_t byte = 0;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const double patch = 0.5 + 0.25 * (std::sin(wave * (x + 0.4 * y)) + std::sin(wave * (0.8 * y - 0.3 * x)));
            const double turn = std::clamp(2.0 * (share - kSpread * patch) / (1.0 - kSpread) - 1.0, -1.0, 1.0);
            for (const std::size_t end = byte + 3; byte < end; ++byte) {
                const auto [darker, lighter] = std::minmax({frame.rgb[byte], next.rgb[byte]});
                const double shown = turn < 0.0 ? frame.rgb[byte] : next.rgb[byte];
                frame.rgb[byte] = static_cast<std::uint8_t>(
                    std::lround(std::lerp(1.0 * (isOnPaper ? lighter : darker), shown, std::abs(turn))));
            }
        }
    }
}

} // namespace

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
        const bool isOnPaper = std::accumulate(frame.rgb.begin(), frame.rgb.end(), 0ULL) > 128 * frame.rgb.size();
        giveWay(frame, held_[first], static_cast<double>(first + 1) / static_cast<double>(fade + 1), isOnPaper);
        write(frame);
    }
    held_.clear();
}

} // namespace corpuscle

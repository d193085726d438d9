#include "view/look.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace corpuscle {

std::vector<PixelSize> glowLadder(PixelSize size) {
    constexpr int kCoarsestSide = 12;
    const double side = std::min(size.width, size.height);
    std::vector<PixelSize> ladder;
    for (int rung = kCoarsestSide; ladder.size() < kGlowRungs || rung * std::numbers::sqrt2 < side; rung *= 2) {
        const auto scaled = [&](int length) {
            return static_cast<int>(std::lround(length * std::min(1.0, rung / side)));
        };
        ladder.insert(ladder.begin(), {scaled(size.width), scaled(size.height)});
    }
    return ladder;
}

bool isPaper(const View& view) {
    return 0.3 * view.background.red + 0.6 * view.background.green + 0.1 * view.background.blue > 140.0;
}

float glowWeight(const View& view) {
    constexpr double kPaperShare = 0.22; // On paper a halo is a stain, so it is kept faint.
    return static_cast<float>(0.17 * std::min(view.glow, 1e6) * (isPaper(view) ? kPaperShare : 1.0));
}

double trailFade(const View& view, double steps) {
    return std::exp2(-steps / view.stepsPerSecond / view.trails);
}

} // namespace corpuscle

#include "render/crowd_light.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace corpuscle {

void sumCrowdLight(std::span<const Dot> dots, glm::ivec2 pictureSize, glm::ivec2 targetSize, std::vector<float>& rgba) {
    constexpr std::size_t kChannels = 4;
    const std::size_t rowFloats = kChannels * targetSize.x;
    rgba.assign(rowFloats * targetSize.y, 0.0F);
    const glm::vec2 scale = glm::vec2(targetSize) / glm::vec2(pictureSize);
    const glm::vec2 last = targetSize - 1;

    for (const Dot& dot : dots) {
        const glm::vec2 place = glm::vec2(dot.x, dot.y) * scale - 0.5F;
        if (place.x < 0.0F || place.y < 0.0F || place.x >= last.x || place.y >= last.y) {
            continue;
        }
        const glm::ivec2 pixel = place;
        const glm::vec2 share = place - glm::vec2(pixel);
        const auto lightOf = [](float channel) { return channel * channel / (255.0F * 255.0F); };
        const std::array<float, kChannels> light{lightOf(dot.color.red), lightOf(dot.color.green),
                                                 lightOf(dot.color.blue), 1.0F};
        const float area = std::numbers::pi_v<float> * dot.radius * dot.radius * scale.x * scale.y *
                           static_cast<float>(dot.shine) / 255.0F;
        const auto add = [&](std::size_t offset, float weight) {
            float* sums = &rgba[pixel.y * rowFloats + pixel.x * kChannels + offset];
            for (std::size_t channel = 0; channel < kChannels; ++channel) {
                sums[channel] += light[channel] * (weight * area);
            }
        };
        add(0, (1.0F - share.x) * (1.0F - share.y));
        add(kChannels, share.x * (1.0F - share.y));
        add(rowFloats, (1.0F - share.x) * share.y);
        add(rowFloats + kChannels, share.x * share.y);
    }
    // Half floats end at 65,504, and the glow adds several of these up.
    constexpr float kDeepestPile = 4000.0F;
    for (auto pixel = rgba.begin(); pixel != rgba.end(); pixel += kChannels) {
        if (const float depth = pixel[kChannels - 1]; depth > kDeepestPile) {
            std::for_each_n(pixel, kChannels, [depth](float& sum) { sum *= kDeepestPile / depth; });
        }
    }
}

} // namespace corpuscle

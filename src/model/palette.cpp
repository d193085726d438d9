#include "model/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace corpuscle {
namespace {

constexpr auto kPalettes = std::to_array<std::pair<std::string_view, std::array<std::uint32_t, 8>>>({
    {"Plankton", {0xffb84d, 0x2ee6c5, 0xff5c8a, 0x5c9dff, 0xb6f05a, 0xb583ff, 0xff7a45, 0xe8f1ff}},
    // Okabe and Ito's colours, with white in place of black.
    {"Colour-blind safe", {0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0xf2f2f2}},
    {"Ember", {0xffd166, 0xff6b35, 0xe8305a, 0xfff1d6, 0xa84fd6, 0xff9f9f, 0xb8741a, 0x6f7bf7}},
    {"Abyss", {0x35e0ff, 0x3d6bff, 0x5cffb0, 0xd9f7ff, 0xa46bff, 0x12a5a0, 0xff7ad9, 0xe3ff7a}},
    {"Meadow", {0xa3e06b, 0xffe28a, 0xff9e9e, 0x6cc9c0, 0xc9a7ff, 0x3f9e5a, 0xf7f3e3, 0xe08a4c}},
    {"Neon", {0xff2e97, 0x00e5ff, 0xfaff3d, 0x8a4dff, 0x39ff88, 0xff7b1c, 0x3d7bff, 0xffffff}},
    {"Sherbet", {0xffc2d9, 0xb5f2dc, 0xd4c2ff, 0xfff3b8, 0xb3dcff, 0xffd1ae, 0xe0f7b0, 0xf7e8ff}},
    {"Forest", {0x4fbf4a, 0xd6e85c, 0x1e8f6a, 0xc98a3a, 0x9be8b0, 0x7f8f2a, 0xf2eab8, 0x8f5a33}},
    {"Orchid", {0xff4fc3, 0x8a5cff, 0xffc2ee, 0xc42a8f, 0xc9a8ff, 0x5a3bd9, 0xff8a9e, 0xf5ecff}},
    {"Primary", {0xff2b2b, 0x2b5cff, 0xffe11f, 0xffffff, 0x1fc93f, 0xff8a00, 0x1fd9e8, 0xd92be8}},
    {"Brass and steel", {0xffc24a, 0x6f94b8, 0xc9702e, 0xd5e4f0, 0xffe9b0, 0x41608a, 0x94521f, 0x9fb3ad}},
    {"Moonlight", {0xffffff, 0x7d869c, 0xc3cbe0, 0x4d5570, 0xe6e2d6, 0x9fa9c4, 0x666a75, 0xb0aca3}},
});

constexpr auto kTypeNames =
    std::to_array<std::string_view>({"amber", "teal", "rose", "azure", "lime", "violet", "coral", "pearl"});

} // namespace

Color colorFromHsv(double hue, double saturation, double value) {
    const auto channel = [&](double own) {
        const double turns = std::abs(std::remainder(hue - own, 1.0));
        const double lacking = std::clamp(6.0 * turns - 1.0, 0.0, 1.0);
        return static_cast<std::uint8_t>(std::lround(255.0 * value * (1.0 - saturation * lacking)));
    };
    return {channel(0.0), channel(1.0 / 3.0), channel(2.0 / 3.0)};
}

Color blend(Color from, Color to, double share) {
    const auto channel = [share](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, share)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Color Palette::colorOf(std::size_t type) const {
    const std::size_t lap = type / colors.size();
    return blend(colors[type % colors.size()], colors[(type + lap) % colors.size()], 0.4);
}

const std::vector<Palette>& palettes() {
    static const auto all = [] {
        std::vector<Palette> made;
        for (const auto& [name, codes] : kPalettes) {
            std::ranges::transform(codes, std::back_inserter(made.emplace_back(Palette{std::string(name)}).colors),
                                   colorFromHex);
        }
        return made;
    }();
    return all;
}

ParticleType nextDefaultType(const Rules& rules) {
    for (std::size_t index = 0;; ++index) {
        // Start at the new type's own place, so that its name and colour match unless that name is taken.
        const std::size_t place = (rules.types.size() + index) % (2 * kMaxTypes);
        std::string name(kTypeNames[place % kTypeNames.size()]);
        if (place >= kTypeNames.size()) {
            name += std::to_string(place / kTypeNames.size() + 1);
        }
        if (std::ranges::find(rules.types, name, &ParticleType::name) == rules.types.end()) {
            return {.name = name, .color = palettes().front().colorOf(place)};
        }
    }
}

} // namespace corpuscle

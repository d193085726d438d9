#include "model/palette.hpp"

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

constexpr auto kPalettes = std::to_array<Palette>({
    {"Plankton", {0xffb84d, 0x2ee6c5, 0xff5c8a, 0x5c9dff, 0xb6f05a, 0xb583ff, 0xff7a45, 0xe8f1ff}},
    // Okabe and Ito's colours, with white in place of black.
    {"Colour-blind safe", {0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442, 0x0072b2, 0xd55e00, 0xcc79a7, 0xf2f2f2}},
    {"Ember", {0xffd166, 0xff6b35, 0xe8305a, 0xfff1d6, 0xa84fd6, 0xff9f9f, 0xb8741a, 0x6f7bf7}},
    {"Abyss", {0x35e0ff, 0x3d6bff, 0x5cffb0, 0xd9f7ff, 0xa46bff, 0x12a5a0, 0xff7ad9, 0xe3ff7a}},
    {"Meadow", {0xa3e06b, 0xffe28a, 0xff9e9e, 0x6cc9c0, 0xc9a7ff, 0x3f9e5a, 0xf7f3e3, 0xe08a4c}},
    {"Neon", {0xff2e97, 0x00e5ff, 0xfaff3d, 0x8a4dff, 0x39ff88, 0xff7b1c, 0x3d7bff, 0xffffff}},
});

constexpr auto kTypeNames =
    std::to_array<std::string_view>({"amber", "teal", "rose", "azure", "lime", "violet", "coral", "pearl"});

} // namespace

Color blend(Color from, Color to, double share) {
    const auto channel = [share](double a, double b) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(a, b, share)));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

Color Palette::colorOf(std::size_t type) const {
    const std::size_t lap = type / colors.size();
    return blend(colorFromHex(colors[type % colors.size()]), colorFromHex(colors[(type + lap) % colors.size()]), 0.4);
}

std::span<const Palette> palettes() {
    return kPalettes;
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
            return {.name = name, .color = kPalettes.front().colorOf(place)};
        }
    }
}

} // namespace corpuscle

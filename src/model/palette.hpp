#pragma once

#include <corpuscle/rules.hpp>

#include <string>
#include <vector>

namespace corpuscle {

struct Palette {
    std::string name;
    std::vector<Color> colors; ///< At least one.

    /// Past the last, the colours come round again as blends of neighbours.
    Color colorOf(std::size_t type) const;
};

/// The first is the default.
const std::vector<Palette>& palettes();

constexpr Color colorFromHex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

constexpr std::uint32_t hexOf(Color color) {
    return std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U | color.blue;
}

/// The hue is in turns from red. The others are from 0 to 1.
Color colorFromHsv(double hue, double saturation, double value);

Color blend(Color from, Color to, double share);

/// The type to append to `rules` when nothing else is said: an unused name, and the default palette's next colour.
ParticleType nextDefaultType(const Rules& rules);

} // namespace corpuscle

#pragma once

#include <corpuscle/rules.hpp>

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace corpuscle {

struct Palette {
    std::string_view name;
    std::array<std::uint32_t, 8> colors; ///< 0xRRGGBB.

    /// Past the eighth type, the colours come round again as blends of neighbours.
    Color colorOf(std::size_t type) const;
};

/// The first is the default.
std::span<const Palette> palettes();

constexpr Color colorFromHex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
            static_cast<std::uint8_t>(rgb)};
}

Color blend(Color from, Color to, double share);

/// The type to append to `rules` when nothing else is said: an unused name, and the default palette's next colour.
ParticleType nextDefaultType(const Rules& rules);

} // namespace corpuscle

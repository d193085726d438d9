#pragma once

#include "view/look.hpp"

#include <array>
#include <span>

namespace corpuscle {

inline constexpr std::array kBackgrounds{View{}.background,
                                         colorFromHex(0x000000),
                                         colorFromHex(0x071c33),
                                         colorFromHex(0x07261f),
                                         colorFromHex(0x240b2e),
                                         colorFromHex(0x2b0f0c),
                                         kPaperColor,
                                         colorFromHex(0xffffff)};

/// A menu below the last item, with some ready colours, a picker and the colour's code. Returns whether it changed it.
bool colorMenu(bool isOpening, Color& color, std::span<const Color> ready);

} // namespace corpuscle

#pragma once

#include "ui/widgets/theme.hpp"

namespace corpuscle {

// clang-format off
enum class Icon : std::uint8_t {
    Move, Grab, Attract, Repel, Stir, Drag, Paint, Convert, Erase, Launch, Land,
    Play, Pause, Step, Undo, Redo, Right, Down, Close, Lock, Find, Folder,
};
// clang-format on

/// Draws into the current window. `size` is the side of the square that the icon fills.
void drawIcon(Icon icon, ImVec2 centre, float size, ImU32 color);

} // namespace corpuscle

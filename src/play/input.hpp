#pragma once

#include "model/geometry.hpp"

#include <optional>

namespace corpuscle {

/// A key is the capital, digit or sign that it bears on the user's layout, or else one of these.
inline constexpr int kLeftKey = 256, kRightKey = 257, kUpKey = 258, kDownKey = 259, kEscapeKey = 260, kF1Key = 261,
                     kF11Key = 262, kTabKey = 263, kEnterKey = 264, kHomeKey = 265, kEndKey = 266;

/// Bits. Control also stands for Command.
inline constexpr int kShift = 1, kCtrl = 2;

struct KeyPress {
    int key;
    int mods = 0;
    bool isRepeat = false;
    int sign = 0; ///< The ASCII sign or digit that it typed, if any. Layouts differ in which keys give these.
};

/// The mouse in one frame, as far as no panel has taken it. Lengths are in the camera's pixels.
struct Pointer {
    std::optional<Vec2> pixel;
    bool isLeftDown = false;
    bool isOtherDown = false;
    bool hasCtrl = false;
    double wheel = 0.0;        ///< Notches away from the user.
    double seconds = 1.0 / 60; ///< Since the last frame.
    double textHeight = 16.0;  ///< Brushes and tolerances are in these, so that they scale with the panels.
};

} // namespace corpuscle

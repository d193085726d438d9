#pragma once

#include "play/input.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace corpuscle {

struct App;

// clang-format off
enum class Action : std::uint8_t {
    NewRules, Surprise, Respawn, Undo, Redo, Gallery, Discover, Tour,
    Pause, Step, StepBack, Slower, Faster, Earlier, Later, Beginning, Present, Hurry, History,
    NextCreature, Duplicate, Isolate, TurnLeft, TurnRight, Stamp,
    NewEmpty, Favourite, Open, Save, Picture, Record, Copy, CopyMoment, Paste, Quit,
    Fit, Follow, ZoomIn, ZoomOut, Left, Right, Up, Down, HidePanels, FullScreen, SmallerBrush, LargerBrush, Find, Help, Dismiss,
};
// clang-format on

enum class Topic : std::uint8_t { World, Time, Creatures, Files, View };

/// One row binds a key, and gives the help, a button and a menu item their words.
struct ActionInfo {
    Action action;
    Topic topic;
    int key; ///< As KeyPress has them.
    int mods;
    std::string_view label;
    std::string_view help;
    void (*run)(App&);
    bool repeats = false;

    std::string keys() const; ///< "Ctrl+S".
    std::string tooltip() const;
};

/// In the order of Action.
std::span<const ActionInfo> actionInfos();
const ActionInfo& infoOf(Action action);

/// At most one is open. Those from Open on ask for a file.
enum class Dialog : std::uint8_t {
    None,
    Find,
    Help,
    Library,
    Discover,
    History,
    Open,
    Save,
    Plots,
    Guide,
    Picture,
    Video
};

inline bool asksForFile(Dialog dialog) {
    return dialog >= Dialog::Open;
}

/// The world waits behind a dialog, so that what is saved is what was seen, and a search gets the processor.
inline bool holdsTime(Dialog dialog) {
    return dialog > Dialog::Help;
}

/// How a button asks for an action.
using Perform = std::function<void(Action)>;

} // namespace corpuscle

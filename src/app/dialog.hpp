#pragma once

#include <cstdint>

namespace corpuscle {

/// At most one is open. Those from Open on ask for a file.
enum class Dialog : std::uint8_t { None, Help, Library, Discover, Open, Save, Picture, Video };

inline bool asksForFile(Dialog dialog) {
    return dialog >= Dialog::Open;
}

/// The world waits behind a dialog, so that what is saved is what was seen, and a search gets the processor.
inline bool holdsTime(Dialog dialog) {
    return dialog > Dialog::Help;
}

} // namespace corpuscle

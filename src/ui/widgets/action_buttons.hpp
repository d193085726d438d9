#pragma once

#include "app/actions.hpp"
#include "ui/widgets/basics.hpp"

namespace corpuscle {

inline void actionButton(const Perform& perform, Action action, float width, Emphasis emphasis = Emphasis::Plain) {
    if (button(infoOf(action).label, infoOf(action).tooltip(), width, emphasis)) {
        perform(action);
    }
}

inline void actionIcon(const Perform& perform, Action action, Icon icon, Emphasis emphasis = Emphasis::Quiet) {
    if (iconButton(icon, infoOf(action).tooltip(), emphasis)) {
        perform(action);
    }
}

inline void actionItem(const Perform& perform, Action action) {
    if (menuItem(infoOf(action).label, infoOf(action).keys(), infoOf(action).help)) {
        perform(action);
    }
}

} // namespace corpuscle

#include "ui/widgets/action_buttons.hpp"

namespace corpuscle {

void actionButton(const Perform& perform, Action action, float width, Emphasis emphasis) {
    if (button(infoOf(action).label, infoOf(action).tooltip(), width, emphasis)) {
        perform(action);
    }
}

void actionIcon(const Perform& perform, Action action, Icon icon, Emphasis emphasis) {
    if (iconButton(icon, infoOf(action).tooltip(), emphasis)) {
        perform(action);
    }
}

void actionItem(const Perform& perform, Action action) {
    if (menuItem(infoOf(action).label, infoOf(action).keys(), infoOf(action).help)) {
        perform(action);
    }
}

} // namespace corpuscle

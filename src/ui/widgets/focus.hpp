#pragma once

#include "play/input.hpp"
#include "ui/widgets/box.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace corpuscle {

/// Which keys a control takes while it has the focus. All take Enter, and all but Text take Space.
enum class Role : std::uint8_t {
    Scenery, ///< The focus passes it by.
    Button,
    Slider, ///< Left and Right change it.
    Cell,   ///< Plus and minus change it. Tab passes a run of these in one step.
    Text,
};

/// What the keyboard does to a control in one frame.
struct KeyUse {
    bool hasFocus = false;
    bool hasArrived = false; ///< The focus has just come to it.
    bool isPressed = false;
    bool isAsked = false; ///< With Shift, which stands for a right click.
    int nudge = 0;
};

/// The control that the keyboard is on. Dear ImGui's own navigation would take Space and the arrows from the world, and
/// knows nothing of controls that draw themselves.
class Focus {
public:
    /// Call it before any control is drawn. Returns the keys that it leaves to the app.
    std::vector<KeyPress> beginFrame(std::span<const KeyPress> keys, bool isTyping);
    /// What is in store for a control that is about to be drawn.
    KeyUse useOf(ImGuiID id) const;
    /// Lists the last item as a place for the focus. If it has the focus, it gets a ring, and is scrolled into view.
    KeyUse visit(ImGuiID id, Role role);
    /// Gives the focus to a control that is about to be visited, and is in no menu or dialog.
    void jumpTo(ImGuiID id);
    /// Whether the control in this box has the focus. It must have been visited.
    bool isOn(const Box& box) const;

private:
    struct Stop {
        ImGuiID id;
        ImGuiID window;
        ImGuiID pane; ///< The outermost window.
        Box box;
        Role role;
    };

    bool take(const KeyPress& press, bool isTyping);
    bool takeOn(const Stop& stop, const KeyPress& press);
    void moveTo(const Stop* stop);
    const Stop* current() const;
    const Stop* inOrder(int way) const;
    const Stop* toward(ImVec2 way) const;

    std::vector<Stop> stops_;         ///< Of the topmost menu or dialog, in the order of drawing.
    std::size_t layer_ = 0;           ///< How many menus and dialogs lie below those, or are those.
    std::vector<ImGuiID> focused_{0}; ///< For each layer, so that a closed menu gives the focus back.
    ImGuiID clickedField_ = 0;        ///< It has the focus only while it is typed in.
    std::map<ImGuiID, KeyUse> uses_;
};

} // namespace corpuscle

#pragma once

#include "text/numbers.hpp"
#include "text/text.hpp"
#include "ui/widgets/icons.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

// Text, buttons and surfaces. None of them reads users' text as a format or as an ImGui label.

namespace corpuscle {

/// How long the mouse rests before a tooltip shows, in seconds.
inline constexpr double kTooltipDelay = 0.45;

enum class Emphasis : std::uint8_t { Quiet, Plain, Chosen, Primary, Disabled };

/// Something that can be clicked and dragged, at ImGui's cursor. A width of 0 takes the rest of the line.
struct Hotspot {
    Box box;
    bool isClicked;
    bool isHovered; ///< Or it has the focus.
    bool isHeld;
    bool isAsked; ///< By a right click, or its keys.
    int nudge;    ///< Presses of the keys that change it.
};
Hotspot hotspot(std::string_view id, ImVec2 size, Role role = Role::Button);

/// Adds the last item to WidgetContext::controls.
void listControl(std::string_view name);

/// Fills a hotspot, and returns the colour for what goes on it.
ImU32 drawSurface(const Hotspot& spot, Emphasis emphasis);

ImVec2 sizeOfText(std::string_view text);

/// One line in a box, which ends in dots if it does not fit. `align` is 0 for left, 0.5 for centred and 1 for right.
void drawText(std::string_view text, const Box& box, ImU32 color, float align = 0.0F);

/// Wrapped at the edge of the window, or at `width`.
void paragraph(std::string_view text, ImU32 color, float width = 0.0F);

/// One line that is as high as a control.
void caption(std::string_view text, ImU32 color);
void heading(std::string_view text);

/// A line with a label at the left and a value at the right.
void drawFact(std::string_view label, std::string_view value);

/// For the last item.
void tooltip(std::string_view text);

/// The width of each of `count` controls that share the rest of the line.
float shareOfLine(int count);
float widthOfButton(std::string_view label);

/// A width of 0 fits the label.
bool button(std::string_view label, std::string_view help, float width = 0.0F, Emphasis emphasis = Emphasis::Plain);
bool iconButton(Icon icon, std::string_view help, Emphasis emphasis = Emphasis::Quiet);

/// A row of a menu, with a remark at its right. A click closes the menu.
bool menuItem(std::string_view label, std::string_view remark, std::string_view help, bool isChosen = false);

/// The same, with the help on a line below it.
bool explainedItem(std::string_view label, std::string_view remark, std::string_view help);

/// Opens a menu below the last item when `isOpening`. While it returns true, fill it and call ImGui::EndPopup.
bool beginMenu(std::string_view id, bool isOpening, float width);

/// A bare field for one line, which the keyboard can reach. Returns what ImGui::InputText does.
bool lineField(std::string_view name, std::string& text, ImGuiInputTextFlags flags = 0, bool takesKeyboard = false,
               const char* hint = "");
/// A menu below the last item that asks for a name. Returns it once, when it is given.
std::optional<std::string> askForName(std::string_view verb, bool isOpening, std::string_view usual);

/// A row of buttons, of which one is chosen.
bool segments(std::span<const std::string_view> labels, std::span<const std::string_view> helps, std::size_t& chosen);

/// The heading of a part that is folded away at first. True while it is open.
bool section(std::string_view label, std::string_view help, bool opens = false);

/// A window without a title, placed so that its `pivot` is at `position`. An axis of size 0 fits the content.
void beginPane(const char* id, ImVec2 position, ImVec2 pivot, ImVec2 size, ImGuiWindowFlags flags = 0);

} // namespace corpuscle

#include "ui/widgets/basics.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace corpuscle {

namespace {

/// Puts the next window below the last item, or above one that is low on the screen. Returns the height that is left.
float placeByLastItem(float width) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool opensUp = ImGui::GetItemRectMax().y > 0.6F * screen.y;
    const float edge = opensUp ? ImGui::GetItemRectMin().y - em(0.15F) : ImGui::GetItemRectMax().y + em(0.15F);
    ImGui::SetNextWindowPos({std::min(ImGui::GetItemRectMin().x, screen.x - width), edge}, ImGuiCond_Always,
                            {0.0F, opensUp ? 1.0F : 0.0F});
    return opensUp ? edge : screen.y - edge;
}

/// Lists a control for Find, or gives it the focus if it was sought. Returns the role that it has in this frame.
Role announce(std::string_view name, ImGuiID id, Role role) {
    WidgetContext& context = widgetContext();
    if (context.index) {
        context.index->push_back({std::string(role == Role::Cell || role == Role::Scenery ? "" : name)});
        return Role::Scenery;
    }
    if (!name.empty() && name == context.sought) {
        context.focus.jumpTo(id);
        context.sought.clear();
    }
    return role;
}

} // namespace

Hotspot hotspot(std::string_view id, ImVec2 size, Role role) {
    size.x = size.x > 0.0F ? size.x : ImGui::GetContentRegionAvail().x;
    ImGui::PushID(id.data(), id.data() + id.size());
    const bool isClicked = ImGui::InvisibleButton("##spot", {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
    const KeyUse keys = widgetContext().focus.visit(ImGui::GetID("##spot"), announce(id, ImGui::GetID("##spot"), role));
    ImGui::PopID();
    listControl(id);
    return {.box = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()},
            .isClicked = isClicked || keys.isPressed,
            .isHovered = ImGui::IsItemHovered() || keys.hasFocus,
            .isHeld = ImGui::IsItemActive(),
            .isAsked = ImGui::IsItemClicked(ImGuiMouseButton_Right) || keys.isAsked,
            .nudge = keys.nudge};
}

void listControl(std::string_view name) {
    if (ImGui::IsItemVisible()) {
        widgetContext().controls.emplace_back(name, Box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    }
}

ImU32 drawSurface(const Hotspot& spot, Emphasis emphasis) {
    const Theme& colors = theme();
    ImU32 ground = spot.isHovered ? colors.hovered : 0;
    ImU32 ink = colors.text;
    switch (emphasis) {
    case Emphasis::Quiet:
        break;
    case Emphasis::Plain:
        ground = spot.isHovered ? colors.hovered : colors.raised;
        break;
    case Emphasis::Chosen:
        ground = colors.filled;
        break;
    case Emphasis::Primary:
        ground = mixed(colors.accent, colors.text, spot.isHovered ? 0.25F : 0.0F);
        ink = colors.onAccent;
        break;
    case Emphasis::Disabled:
        ground = 0;
        ink = mixed(colors.panel, colors.muted, 0.45F);
        break;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(spot.box.min, spot.box.max, ground, ImGui::GetStyle().FrameRounding);
    return ink;
}

ImVec2 sizeOfText(std::string_view text) {
    return text.empty() ? ImVec2() : ImGui::CalcTextSize(text.data(), text.data() + text.size());
}

void drawText(std::string_view text, const Box& box, ImU32 color, float align) {
    constexpr std::size_t kMostBytes = 200;
    std::string line(text.substr(0, std::min(text.find('\n'), kMostBytes)));
    prepareLetters(line);
    for (std::size_t kept = line.size(); kept > 0 && sizeOfText(line).x > box.size().x + 0.5F;) {
        do { // Back to the start of a UTF-8 character.
            --kept;
        } while (kept > 0 && (static_cast<unsigned char>(line[kept]) & 0xc0U) == 0x80U);
        line = line.substr(0, kept) + "...";
    }
    const ImVec2 spare = box.size() - sizeOfText(line);
    const ImVec2 corner = box.min + ImVec2(spare.x * align, spare.y / 2.0F);
    ImGui::GetWindowDrawList()->AddText({std::round(corner.x), std::round(corner.y)}, color, line.c_str());
}

void paragraph(std::string_view text, ImU32 color, float width) {
    prepareLetters(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos(width > 0.0F ? ImGui::GetCursorPosX() + width : 0.0F);
    ImGui::TextUnformatted(std::string(text).c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void caption(std::string_view text, ImU32 color) {
    ImGui::Dummy({sizeOfText(text).x, em(1.6F)});
    drawText(text, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, color);
}

void heading(std::string_view text) {
    ImGui::Dummy({0.0F, em(0.15F)});
    const WithFont small(widgetContext().small);
    ImGui::Dummy({std::min(sizeOfText(text).x, ImGui::GetContentRegionAvail().x), ImGui::GetTextLineHeight()});
    drawText(text, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, theme().muted);
}

void drawFact(std::string_view label, std::string_view value) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, em(1.1F)});
    const Box line{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    drawText(label, line, theme().muted);
    drawText(value, line, theme().text, 1.0F);
}

void tooltip(std::string_view text) {
    if (auto& index = widgetContext().index; index && !index->empty() && index->back().help.empty()) {
        index->back().help = text;
    }
    const bool hasFocus = widgetContext().focus.isOn({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
    if (text.empty() || !(hasFocus || ImGui::IsItemHovered()) || ImGui::IsAnyItemActive() ||
        ImGui::GetTime() < widgetContext().mouseStillSince + kTooltipDelay) {
        return;
    }
    if (hasFocus) {
        placeByLastItem(em(20.5F));
    }
    const WithFont usual(ImGui::GetIO().Fonts->Fonts[0]);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.6F), em(0.45F)});
    ImGui::BeginTooltip();
    paragraph(text, theme().text, em(19));
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

float shareOfLine(int count) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

float widthOfButton(std::string_view label) {
    return sizeOfText(label).x + 2.0F * ImGui::GetStyle().FramePadding.x;
}

bool button(std::string_view label, std::string_view help, float width, Emphasis emphasis) {
    const Hotspot spot = hotspot(label, {width > 0.0F ? width : widthOfButton(label), ImGui::GetFrameHeight()});
    drawText(label, spot.box, drawSurface(spot, emphasis), 0.5F);
    tooltip(help);
    return spot.isClicked && emphasis != Emphasis::Disabled;
}

bool iconButton(Icon icon, std::string_view help, Emphasis emphasis) {
    const Hotspot spot = hotspot(help, {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    drawIcon(icon, spot.box.centre(), em(0.9F), drawSurface(spot, emphasis));
    tooltip(help);
    return spot.isClicked && emphasis != Emphasis::Disabled;
}

bool menuItem(std::string_view label, std::string_view remark, std::string_view help, bool isChosen) {
    const Hotspot spot = hotspot(label, {0.0F, ImGui::GetFrameHeight()});
    const ImVec2 padding{ImGui::GetStyle().FramePadding.x, 0.0F};
    const Box inside{spot.box.min + padding, spot.box.max - padding};
    drawText(label, {inside.min, inside.max - ImVec2(sizeOfText(remark).x, 0.0F)},
             drawSurface(spot, isChosen ? Emphasis::Chosen : Emphasis::Quiet));
    drawText(remark, inside, theme().muted, 1.0F);
    tooltip(help);
    if (spot.isClicked) {
        ImGui::CloseCurrentPopup();
    }
    return spot.isClicked;
}

bool explainedItem(std::string_view label, std::string_view remark, std::string_view help) {
    const Hotspot spot = hotspot(label, {0.0F, em(2.7F)});
    const Box inside{spot.box.min + ImVec2(em(0.6F), em(0.2F)), spot.box.max - ImVec2(em(0.6F), em(0.2F))};
    const Box top{inside.min, inside.at(1.0F, 0.52F)};
    drawText(label, {top.min, top.max - ImVec2(sizeOfText(remark).x, 0.0F)}, drawSurface(spot, Emphasis::Quiet));
    drawText(remark, top, theme().muted, 1.0F);
    const WithFont small(widgetContext().small);
    drawText(help, {inside.at(0.0F, 0.52F), inside.max}, theme().muted);
    if (spot.isClicked) {
        ImGui::CloseCurrentPopup();
    }
    return spot.isClicked;
}

bool beginMenu(std::string_view id, bool isOpening, float width) {
    const std::string name(id);
    if (isOpening) {
        ImGui::OpenPopup(name.c_str());
    }
    ImGui::SetNextWindowSizeConstraints({width, 0.0F}, {width, placeByLastItem(width)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.3F)});
    const bool isOpen = ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    ImGui::PopStyleVar();
    widgetContext().hasMenu |= isOpen;
    if (isOpen && widgetContext().closesMenus) {
        ImGui::CloseCurrentPopup();
    }
    return isOpen;
}

bool lineField(std::string_view name, std::string& text, ImGuiInputTextFlags flags, bool takesKeyboard,
               const char* hint) {
    const std::string label = fmt::format("##{}", name);
    Focus& focus = widgetContext().focus;
    const ImGuiID id = ImGui::GetID(label.c_str());
    const Role role = announce(name, id, Role::Text);
    prepareLetters(text);
    if (const KeyUse keys = focus.useOf(id); takesKeyboard || (keys.hasFocus && (keys.hasArrived || keys.isPressed))) {
        ImGui::SetKeyboardFocusHere();
    }
    const bool result = ImGui::InputTextWithHint(label.c_str(), hint, &text, flags | ImGuiInputTextFlags_AutoSelectAll);
    focus.visit(id, role);
    listControl(name);
    return result;
}

std::optional<std::string> askForName(std::string_view verb, bool isOpening, std::string_view usual) {
    if (!beginMenu(verb, isOpening, em(19))) {
        return std::nullopt;
    }
    std::string& text = widgetContext().promptText;
    text = ImGui::IsWindowAppearing() ? std::string(usual) : text;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - widthOfButton(verb) - em(0.3F));
    bool isGiven = lineField("Name", text, ImGuiInputTextFlags_EnterReturnsTrue, ImGui::IsWindowAppearing(), "A name");
    const std::string name(trimmed(text));
    ImGui::SameLine();
    isGiven =
        (button(verb, "", 0.0F, name.empty() ? Emphasis::Disabled : Emphasis::Primary) || isGiven) && !name.empty();
    if (isGiven) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return isGiven ? std::optional(name) : std::nullopt;
}

bool segments(std::span<const std::string_view> labels, std::span<const std::string_view> helps, std::size_t& chosen) {
    const std::size_t before = chosen;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (index > 0) {
            ImGui::SameLine();
        }
        if (button(labels[index], helps[index], shareOfLine(static_cast<int>(labels.size() - index)),
                   index == before ? Emphasis::Chosen : Emphasis::Plain)) {
            chosen = index;
        }
    }
    return chosen != before;
}

bool section(std::string_view label, std::string_view help, bool opens) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID(label.data(), label.data() + label.size());
    const Hotspot spot = hotspot(label, {0.0F, em(1.8F)});
    const bool isOpen = opens || storage.GetBool(key) != spot.isClicked;
    storage.SetBool(key, isOpen);
    drawSurface(spot, Emphasis::Quiet);
    drawIcon(isOpen ? Icon::Down : Icon::Right, spot.box.at(0.0F, 0.5F) + ImVec2(em(0.7F), 0.0F), em(0.8F),
             theme().muted);
    {
        const WithFont bold(widgetContext().bold);
        drawText(label, {spot.box.min + ImVec2(em(1.5F), 0.0F), spot.box.max}, theme().text);
    }
    tooltip(help);
    return isOpen;
}

void beginPane(const char* id, ImVec2 position, ImVec2 pivot, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(position, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(id, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

} // namespace corpuscle

#include "ui/widgets/controls.hpp"

#include "model/validation.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "ui/widgets/color_menu.hpp"
#include "view/slider_scale.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

Hotspot beginBar(const ParameterInfo& parameter, float width, Role role = Role::Button) {
    const Hotspot spot = hotspot(parameter.label, {width, ImGui::GetFrameHeight()}, role);
    drawSurface(spot, Emphasis::Plain);
    return spot;
}

/// `reserved` is room at the right that the caller draws in.
void labelBar(const ParameterInfo& parameter, const Box& bar, std::string_view value, float reserved = 0.0F,
              std::string_view hint = {}) {
    const float padding = ImGui::GetStyle().FramePadding.x;
    const Box inside{bar.min + ImVec2(padding, 0.0F), bar.max - ImVec2(padding + reserved, 0.0F)};
    const float valueWidth =
        std::min(sizeOfText(value).x,
                 std::max(0.65F * inside.size().x, inside.size().x - sizeOfText(parameter.label).x - em(0.3F)));
    drawText(parameter.label, {inside.min, inside.max - ImVec2(valueWidth + em(0.3F), 0.0F)}, theme().text);
    drawText(value, {{inside.max.x - valueWidth, inside.min.y}, inside.max}, theme().text, 1.0F);
    tooltip(fmt::format("{}{}", parameter.help, hint));
}

void fillBar(const ParameterInfo& parameter, const Hotspot& spot, double value) {
    const auto xOf = [&](double of) { return spot.box.at(static_cast<float>(placeOnSlider(parameter, of)), 0.0F).x; };
    const float x = xOf(value);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect({std::min(x, xOf(0.0)), spot.box.min.y}, {std::max(x, xOf(0.0)), spot.box.max.y}, true);
    list.AddRectFilled(spot.box.min, spot.box.max,
                       mixed(theme().filled, theme().accent, spot.isHovered || spot.isHeld ? 0.14F : 0.0F),
                       ImGui::GetStyle().FrameRounding);
    list.PopClipRect();
    if (ImGui::IsItemHovered() || spot.isHeld) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
}

void drawSlider(const ParameterInfo& parameter, const Hotspot& spot, double value) {
    fillBar(parameter, spot, value);
    labelBar(parameter, spot.box, (parameter.unit.kind == Unit::Kind::Factor ? "× " : "") + briefly(value), 0.0F,
             " Right-click to type a value.");
}

/// Reads "0,5" as a half, and "20,000" as the panels write it.
std::optional<double> readTyped(std::string text, bool isWhole) {
    if (isWhole) {
        std::erase(text, ',');
    } else if (const std::size_t comma = text.find(','); comma != std::string::npos) {
        text[comma] = '.';
    }
    const auto value = parseReal<double>(trimmed(text));
    return value && isWhole && *value != std::floor(*value) ? std::nullopt : value;
}

bool askForValue(const ParameterInfo& parameter, const Hotspot& spot, double& value, bool isWhole) {
    if (!beginMenu(parameter.label, spot.isAsked || (spot.isClicked && !ImGui::IsItemDeactivated()), em(15))) {
        return false;
    }
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID refusedKey = ImGui::GetID("refused");
    storage.SetBool(refusedKey, storage.GetBool(refusedKey) && !ImGui::IsWindowAppearing());

    std::string text = fmt::format("{}", value);
    ImGui::SetNextItemWidth(-1.0F);
    std::optional<double> typed;
    if (lineField("Value", text, ImGuiInputTextFlags_EnterReturnsTrue, !ImGui::IsAnyItemActive())) {
        typed = readTyped(text, isWhole);
        typed = typed && parameter.limits.contains(*typed) ? typed : std::nullopt;
        storage.SetBool(refusedKey, !typed);
    }
    if (typed || (ImGui::IsItemDeactivated() && !storage.GetBool(refusedKey))) {
        ImGui::CloseCurrentPopup();
    }
    paragraph(
        fmt::format("{} must be {}{}.", parameter.label, isWhole ? "whole and " : "", describeLimits(parameter.limits)),
        storage.GetBool(refusedKey) ? theme().error : theme().muted);
    ImGui::EndPopup();
    value = typed.value_or(value);
    return typed.has_value();
}

double valueUnderMouse(const ParameterInfo& parameter, const Box& bar) {
    return valueOnSlider(parameter, (ImGui::GetMousePos().x - bar.min.x) / bar.size().x);
}

} // namespace

bool slider(const ParameterInfo& usual, double& value, float width) {
    // The range stretches to a value that came from elsewhere, and holds still while this slider changes it.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID anchorKey = ImGui::GetID(fmt::format("{} anchor", usual.label).c_str());
    const ImGuiID lastKey = ImGui::GetID(fmt::format("{} last", usual.label).c_str());
    const bool isInStretch =
        !usual.slider.contains(value) && stretchedTo(usual, storage.GetFloat(anchorKey)).slider.contains(value);
    if (storage.GetFloat(lastKey, NAN) != static_cast<float>(value) && !isInStretch) {
        storage.SetFloat(anchorKey, static_cast<float>(value));
    }
    const ParameterInfo parameter = stretchedTo(usual, storage.GetFloat(anchorKey));
    const double before = value;
    const Hotspot spot = beginBar(parameter, width, Role::Slider);
    value = nudged(parameter, value, spot.nudge);
    if (spot.isHeld && ImGui::IsMousePosValid()) {
        value = valueUnderMouse(parameter, spot.box);
    }
    storage.SetFloat(lastKey, static_cast<float>(value));
    drawSlider(parameter, spot, value);
    askForValue(parameter, spot, value, false);
    return value != before;
}

bool countSlider(const ParameterInfo& usual, std::size_t& count, float width) {
    const ParameterInfo parameter = stretchedTo(usual, static_cast<double>(count));
    const Hotspot spot = beginBar(parameter, width, Role::Slider);
    const bool isLetGo = ImGui::IsItemDeactivated();
    double value = nudged(parameter, static_cast<double>(count), spot.nudge, true);
    if ((spot.isHeld || isLetGo) && ImGui::IsMousePosValid()) {
        value = std::round(valueUnderMouse(parameter, spot.box));
    }
    drawSlider(parameter, spot, value);
    if (!askForValue(parameter, spot, value, true) && !isLetGo && spot.nudge == 0) {
        return false;
    }
    return std::exchange(count, static_cast<std::size_t>(value)) != static_cast<std::size_t>(value);
}

bool beginChoice(const ParameterInfo& parameter, std::string_view shown, float width) {
    const Hotspot spot = beginBar(parameter, width);
    drawIcon(Icon::Down, spot.box.at(1.0F, 0.5F) - ImVec2(em(0.85F), 0.0F), em(0.75F), theme().muted);
    labelBar(parameter, spot.box, shown, em(0.9F));
    return beginMenu(parameter.label, spot.isClicked, spot.box.size().x);
}

bool choice(const ParameterInfo& parameter, std::size_t& index, float width) {
    if (!beginChoice(parameter, capitalised(parameter.choices[index]), width)) {
        return false;
    }
    bool isPicked = false;
    for (std::size_t option = 0; option < parameter.choices.size(); ++option) {
        if (menuItem(capitalised(parameter.choices[option]), "", "", option == index)) {
            index = option;
            isPicked = true;
        }
    }
    ImGui::EndPopup();
    return isPicked;
}

bool toggle(const ParameterInfo& parameter, bool& isOn, float width) {
    const Hotspot spot = beginBar(parameter, width);
    isOn = isOn != spot.isClicked;
    const float radius = em(0.45F);
    const ImVec2 right = spot.box.at(1.0F, 0.5F) - ImVec2(em(0.9F), 0.0F);
    const ImVec2 left = right - ImVec2(em(0.75F), 0.0F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(left - ImVec2(radius, radius), right + ImVec2(radius, radius),
                       isOn ? theme().accent : mixed(theme().line, theme().muted, 0.4F), radius);
    list.AddCircleFilled(isOn ? right : left, radius * 0.72F, theme().panel);
    labelBar(parameter, spot.box, "", em(2));
    return spot.isClicked;
}

bool textField(const ParameterInfo& parameter, std::string& text, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{width > 0.0F ? width : ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()};
    const float labelWidth = widthOfButton(parameter.label) - ImGui::GetStyle().FramePadding.x;
    drawSurface({{corner, corner + size}}, Emphasis::Plain);
    drawText(parameter.label, {corner, corner + ImVec2(labelWidth, size.y)}, theme().muted, 1.0F);
    ImGui::SetCursorScreenPos(corner + ImVec2(labelWidth, 0.0F));
    ImGui::SetNextItemWidth(size.x - labelWidth);

    // ImGui keeps what is being typed, but gives it back only while the field is active.
    std::string& typed = widgetContext().typedText;
    std::string shown = text;
    lineField(parameter.label, shown);
    if (ImGui::IsItemEdited()) {
        typed = shown;
    }
    tooltip(parameter.help);
    if (!ImGui::IsItemDeactivatedAfterEdit() || typed == text) {
        return false;
    }
    text = typed;
    return true;
}

bool numberField(const ParameterInfo& parameter, double& value, float width) {
    const Hotspot spot = beginBar(parameter, width);
    labelBar(parameter, spot.box, fmt::format("{:.4g}", value + 0.0));
    return askForValue(parameter, {.box = spot.box, .isAsked = spot.isAsked || spot.isClicked}, value, false);
}

bool control(const ParameterInfo& parameter, ValueKind kind, double& value, float width) {
    if (kind == ValueKind::Real) {
        return slider(parameter, value, width);
    }
    auto whole = static_cast<std::size_t>(value);
    bool isChanged = false;
    if (kind == ValueKind::Color) {
        Color color = colorFromHex(static_cast<std::uint32_t>(whole));
        const Hotspot spot = beginBar(parameter, width);
        drawSwatch(color, spot.box.at(1.0F, 0.5F) - ImVec2(em(1), 0.0F), em(0.5F));
        labelBar(parameter, spot.box, "", em(1.5F));
        isChanged = colorMenu(spot.isClicked, color, kBackgrounds);
        whole = hexOf(color);
    } else if (kind == ValueKind::Flag) {
        bool isOn = whole != 0;
        isChanged = toggle(parameter, isOn, width);
        whole = isOn ? 1 : 0;
    } else {
        isChanged = kind == ValueKind::Whole ? countSlider(parameter, whole, width) : choice(parameter, whole, width);
    }
    value = static_cast<double>(whole);
    return isChanged;
}

bool showControl(const ParameterInfo& parameter, ValueKind kind, double value, float width) {
    if (kind == ValueKind::Flag) {
        bool isOn = value != 0.0;
        return toggle(parameter, isOn, width);
    }
    const Hotspot spot = beginBar(parameter, width);
    drawSlider(parameter, {spot.box}, value);
    return spot.isClicked || spot.isAsked || ImGui::IsItemDeactivated();
}

bool cardTitle(Color color, std::string_view name, std::string_view crossHelp) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    const Box title{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    drawSwatch(color, title.at(0.0F, 0.5F) + ImVec2(em(0.4F), 0.0F), em(0.4F));
    {
        const WithFont bold(widgetContext().bold);
        drawText(name, {title.min + ImVec2(em(1.2F), 0.0F), title.max}, theme().text);
    }
    ImGui::SameLine(0.0F, 0.0F);
    return iconButton(Icon::Close, crossHelp);
}

void drawSwatch(Color color, ImVec2 centre, float radius) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, radius, packed(color), 20);
    list.AddCircle(centre, radius, faded(theme().text, 0.2F), 20); // A pale colour needs an edge on the light theme.
}

} // namespace corpuscle

#include "app/actions.hpp"
#include "play/brush.hpp"
#include "ui/dialogs/dialogs.hpp"

#include <utility>

namespace corpuscle {
namespace {

using HelpRow = std::pair<std::string_view, std::string_view>;

constexpr auto kWorldGestures = std::to_array<HelpRow>({
    {"Click or drag", "Use the tool"},
    {"Right drag", "Pan with any tool"},
    {"Scroll", "Zoom at the cursor"},
    {"Ctrl+scroll", "Brush size, or turn the stamp"},
});

constexpr auto kPanelGestures = std::to_array<HelpRow>({
    {"Drop a file", "Open it"},
    {"Right-click a slider", "Type a value"},
    {"Drag a matrix cell", "Change the pair"},
    {"Drag a swatch", "Change a row or column"},
    {"Right-click a cell", "Lock it, or a swatch's row"},
    {"Drag the force curve", "Change distance and pull"},
});

constexpr auto kFocusKeys = std::to_array<HelpRow>({
    {"Tab, arrows", "Move the focus"},
    {"Enter or Space", "Click, or type a value"},
    {"Shift+Enter", "Right-click"},
    {"Left or Right", "Change a slider"},
    {"+ or -", "Change a matrix cell"},
    {"Escape", "Give the keys to the world"},
});

void drawHelpRow(std::string_view left, std::string_view right, float width, float leftWidth) {
    const Box line = hotspot(left, {width, em(1.2F)}, Role::Cell).box; // The keyboard scrolls by it.
    const ImVec2 split = line.min + ImVec2(leftWidth, 0.0F);
    drawText(left, {line.min, {split.x, line.max.y}}, theme().accent);
    drawText(right, {split, line.max}, theme().text);
}

/// Neighbours with one label share a row.
void drawTopic(Topic topic, std::string_view title, float width, float keyWidth) {
    heading(title);
    std::string keys;
    const std::span<const ActionInfo> infos = actionInfos();
    for (std::size_t index = 0; index < infos.size(); ++index) {
        if (infos[index].topic != topic) {
            continue;
        }
        keys += (keys.empty() ? "" : " ") + infos[index].keys();
        if (index + 1 == infos.size() || infos[index + 1].label != infos[index].label) {
            drawHelpRow(std::exchange(keys, {}), infos[index].label, width, keyWidth);
        }
    }
}

} // namespace

bool drawHelp() {
    dialogTitle("Keys and gestures");
    ImGui::SameLine(0.0F, em(1.5F));
    const bool wantsCaptions =
        button("Explain the pond", "Brings back the captions of the first start, in a living world.");
    ImGui::BeginChild("help", {}, {}, ImGuiWindowFlags_NoNav);
    const bool isWide = ImGui::GetContentRegionAvail().x >= em(60);
    const auto nextColumn = [isWide] {
        ImGui::EndGroup();
        if (isWide) {
            ImGui::SameLine(0.0F, em(1));
        }
        ImGui::BeginGroup();
    };
    ImGui::BeginGroup();
    const auto drawRows = [](std::string_view title, std::span<const HelpRow> rows, float width, float keyWidth) {
        heading(title);
        for (const auto& [gesture, effect] : rows) {
            drawHelpRow(gesture, effect, width, keyWidth);
        }
    };
    drawTopic(Topic::World, "World", em(16), em(6.5F));
    drawTopic(Topic::Time, "Time", em(16), em(6.5F));
    drawTopic(Topic::Files, "Files", em(16), em(6.5F));
    nextColumn();
    drawTopic(Topic::View, "View", em(20), em(9));
    drawRows("In the panels", kPanelGestures, em(20), em(9));
    drawRows("Panels by keyboard", kFocusKeys, em(20), em(9));
    nextColumn();
    drawRows("On the world", kWorldGestures, em(21.5F), em(6.5F));
    drawTopic(Topic::Creatures, "Creatures", em(21.5F), em(6.5F));
    heading("Tools");
    for (const ToolInfo& tool : toolInfos()) {
        drawHelpRow({&tool.key, 1}, tool.help, em(21.5F), em(1.5F));
    }
    ImGui::EndGroup();
    ImGui::EndChild();
    return wantsCaptions;
}

} // namespace corpuscle

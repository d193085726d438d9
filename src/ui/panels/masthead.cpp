#include "ui/panels/panels.hpp"

namespace corpuscle {
namespace {

void drawMasthead(const Perform& perform) {
    {
        const WithFont title(widgetContext().title);
        caption("Corpuscle", theme().text);
    }
    const float buttons = ImGui::GetFrameHeight() + widthOfButton("File") + widthOfButton("Help") + 2.0F * em(0.3F);
    ImGui::SameLine(ImGui::GetWindowWidth() - em(0.8F) - buttons);
    actionIcon(perform, Action::Find, Icon::Find);
    ImGui::SameLine();
    if (beginMenu("file", button("File", "Opens, saves, exports and shares.", 0.0F, Emphasis::Quiet), em(16))) {
        for (const ActionInfo& info : actionInfos()) {
            if (info.topic == Topic::Files) {
                actionItem(perform, info.action);
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    actionButton(perform, Action::Help, 0.0F, Emphasis::Quiet);
}

} // namespace

float beginSidePanel(const Perform& perform, Tab& tab) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(20.5F), std::round(screen.x / 2.0F));
    beginPane("side", {}, {}, {width, screen.y},
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    drawMasthead(perform);
    constexpr auto kTabs = std::to_array<std::string_view>({"Basics", "Settings", "Plots"});
    constexpr auto kHelps =
        std::to_array<std::string_view>({"What matters most in this kind of world.", "Every rule, and the look.",
                                         "Creatures, populations and energy over time."});
    auto chosen = static_cast<std::size_t>(tab);
    segments(kTabs, kHelps, chosen);
    tab = static_cast<Tab>(chosen);

    // The scroll bar lies in the margin, so that controls keep their width when it comes and goes.
    const float margin = ImGui::GetStyle().WindowPadding.x;
    ImGui::SetNextWindowContentSize({width - 2.0F * margin, 0.0F});
    ImGui::Dummy({0.0F, em(0.1F)});
    ImGui::BeginChild(std::string(kTabs.at(chosen)).c_str(), {width - margin - 1.0F, screen.y - ImGui::GetCursorPosY()},
                      {}, ImGuiWindowFlags_NoNav);
    return width;
}

void endSidePanel() {
    ImGui::EndChild();
    ImGui::End();
}

} // namespace corpuscle

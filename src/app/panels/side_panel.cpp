#include "app/panels/side_panel.hpp"

#include "app/app.hpp"
#include "app/panels/family_chart.hpp"
#include "app/panels/panels.hpp"

namespace corpuscle {
namespace {

void drawMasthead(App& app) {
    {
        const WithFont title(widgetContext().title);
        caption("Corpuscle", theme().text);
    }
    const float buttons = ImGui::GetFrameHeight() + widthOfButton("File") + widthOfButton("Help") + 2.0F * em(0.3F);
    ImGui::SameLine(ImGui::GetWindowWidth() - em(0.8F) - buttons);
    actionIcon(app, Action::Favourite, Icon::Star);
    ImGui::SameLine();
    if (beginMenu("file", button("File", "Opens, saves, exports and shares.", 0.0F, Emphasis::Quiet), em(16))) {
        for (const ActionInfo& info : actionInfos()) {
            if (info.topic == Topic::Files) {
                actionItem(app, info.action);
            }
        }
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    actionButton(app, Action::Help, 0.0F, Emphasis::Quiet);
}

/// Draws a folded section's content under a name of its own, since sections share labels such as "Drag".
void folded(const char* label, std::string_view help, const std::function<void()>& content) {
    if (section(label, help)) {
        ImGui::PushID(label);
        content();
        ImGui::PopID();
        ImGui::Dummy({0.0F, em(0.4F)});
    }
}

} // namespace

float SidePanel::draw(App& app) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(20.5F), std::round(screen.x / 2.0F));
    beginPane("side", {}, {}, {width, screen.y},
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    drawMasthead(app);
    plots_.record(app.editor.frame());

    // The scroll bar lies in the margin, so that controls keep their width when it comes and goes.
    const float margin = ImGui::GetStyle().WindowPadding.x;
    ImGui::SetNextWindowContentSize({width - 2.0F * margin, 0.0F});
    ImGui::Dummy({0.0F, em(0.1F)});
    ImGui::BeginChild("sections", {width - margin - 1.0F, screen.y - ImGui::GetCursorPosY()}, {},
                      ImGuiWindowFlags_NoNav);
    const Scene before = app.editor.scene();
    SetScene draft{before};
    drawSections(app, draft);
    if (draft.scene != before) {
        app.editor.change(std::move(draft));
    }
    ImGui::EndChild();
    ImGui::End();
    return width;
}

void SidePanel::drawSections(App& app, SetScene& draft) {
    Scene& scene = draft.scene;
    drawStartPanel(app, draft);
    heading("Forces");
    drawForcesPanel(scene);
    heading("Life");
    drawLifeSwitches(scene);
    if (const auto family = scene.rules.lifeCycle.enabled ? drawFamilyChart(app.chronicle.entries()) : std::nullopt) {
        if (const auto youngest = youngestOf(app.editor.world().ecosystem, *family)) {
            app.selectCreature(*youngest, true);
        }
    }
    ImGui::Dummy({0.0F, em(0.3F)});
    folded("Matrix", "Who is drawn to whom, and from how far.", [&] { matrix_.draw(app, scene); });
    folded("Types and decay", "Each type's colour, mass, count, half-life and start.",
           [&] { types_.draw(app, draft); });
    folded("Ecology", "How creatures eat, divide and die under the life cycle.",
           [&] { drawLifeCyclePanel(scene.rules); });
    folded("World", "Size, edges, drag, timestep and solver.", [&] { drawWorldPanel(scene); });
    folded("Recipe ranges", "The ranges from which New rules draws.", [&] { drawRecipePanel(scene); });
    folded("Look", "Colours, glow, trails and the camera.", [&] { drawLookPanel(app, scene); });
    folded("Plots", "Creatures, evolution, populations, energy and momentum over time.",
           [&] { plots_.draw(app.editor.world().rules, app.chronicle.entries()); });
}

} // namespace corpuscle

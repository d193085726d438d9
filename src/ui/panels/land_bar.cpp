#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"

namespace corpuscle {
namespace {

void drawKinds(LandTool& tool) {
    int left = static_cast<int>(LandTool::kKinds.size()) + 1;
    for (const auto& [kind, label, help] : LandTool::kKinds) {
        if (button(label, help, shareOfLine(left--), tool.kind == kind ? Emphasis::Chosen : Emphasis::Plain)) {
            tool.kind = kind;
        }
        ImGui::SameLine();
    }
}

void drawGenerate(Editor& editor) {
    constexpr auto kForms = std::to_array<std::tuple<Landform, std::string_view, std::string_view>>({
        {Landform::Islands, "Islands", "Ridges part the world into basins, in which life goes separate ways."},
        {Landform::River, "River", "A current that winds between stones."},
        {Landform::Maze, "Maze", "Passages that all join up."},
        {Landform::Oasis, "Oasis", "A spring among stones, or two that take turns."},
    });
    const bool isOpening = button(
        "Generate",
        "Replaces the land by a random one. A black-and-white picture that you drop on the window becomes walls.",
        shareOfLine(1));
    if (!beginMenu("generate", isOpening, em(11))) {
        return;
    }
    for (const auto& [form, label, help] : kForms) {
        if (menuItem(label, "", help)) {
            setLand(editor, drawLand(editor.scene(), form, freshSeed()));
        }
    }
    if (menuItem("No land", "", "Removes every stroke.")) {
        setLand(editor, {});
    }
    ImGui::EndPopup();
}

} // namespace

void drawLandBar(LandTool& tool, Editor& editor) {
    drawKinds(tool);
    drawGenerate(editor);
    const bool isCurrent = tool.kind == Terrain::Current;
    const bool isSpring = tool.kind == Terrain::Spring;
    slider(Brush::kRadius, tool.radius(), shareOfLine(1 + (isCurrent ? 1 : 0) + (isSpring ? 2 : 0)));
    if (isCurrent) {
        ImGui::SameLine();
        slider(LandTool::kSpeed, tool.speed);
    } else if (isSpring) {
        ImGui::SameLine();
        slider(parameterOf<&Stroke::share>(), tool.share, shareOfLine(2));
        ImGui::SameLine();
        slider(LandTool::kSeason, tool.season);
    }
    const Need* need = unmetNeed(isCurrent ? Feature::Currents : Feature::Springs, editor.scene().rules);
    if (need != nullptr && (isCurrent || isSpring)) {
        paragraph(explain(*need), theme().muted);
    }
}

} // namespace corpuscle

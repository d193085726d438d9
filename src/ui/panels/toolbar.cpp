#include "ui/panels/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/type_menus.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// In the order of Tool.
constexpr std::array kToolIcons{Icon::Move,  Icon::Grab,    Icon::Attract, Icon::Repel,  Icon::Stir, Icon::Drag,
                                Icon::Paint, Icon::Convert, Icon::Erase,   Icon::Launch, Icon::Land};

void drawToolButton(Brush& brush, StampTool& stampTool, const ToolInfo& info, float width) {
    const Hotspot spot = hotspot(info.label, {width, em(2.75F)}, Role::Cell);
    const bool hasLabel = width >= em(3);
    const bool isChosen = brush.tool == info.tool && !stampTool.held();
    const ImU32 ink = drawSurface(spot, isChosen ? Emphasis::Chosen : Emphasis::Quiet);
    const WithFont small(widgetContext().small);
    drawIcon(kToolIcons.at(static_cast<std::size_t>(info.tool)), spot.box.at(0.5F, hasLabel ? 0.34F : 0.5F), em(1),
             isChosen ? theme().accent : ink);
    drawText(hasLabel ? info.label : "", {spot.box.at(0.0F, 0.58F), spot.box.at(1.0F, 0.96F)},
             isChosen ? ink : theme().muted, 0.5F);
    tooltip(fmt::format("{} ({})", info.help, info.key));
    if (spot.isClicked) {
        brush.tool = info.tool;
        stampTool.putAway();
    }
}

void drawStampBar(const Keeping& keeping) {
    StampTool& stampTool = keeping.stampTool;
    ImGui::Indent(em(0.4F));
    const bool isClosed = cardTitle(
        stampTool.held()->world.rules.types[stampTool.held()->world.particles.type[0]].color,
        fmt::format("Click the world to stamp {}", stampTool.held()->origin.title()), "Puts this creature away.");
    ImGui::Unindent(em(0.4F));
    slider(StampTool::kTurn, stampTool.turn, shareOfLine(2));
    ImGui::SameLine();
    drawKeepingButtons(keeping);
    if (isClosed) {
        stampTool.putAway();
    }
}

void drawTypeChoice(Brush& brush, const Rules& rules) {
    const std::string_view anyType = brush.tool == Tool::Launch ? "Automatic" : "A mix of all";
    const bool hasType = brush.type && *brush.type < rules.types.size();
    if (beginChoice({.label = "Type", .help = "The type of particle that this tool makes."},
                    hasType ? rules.types[brush.type.value_or(0)].name : anyType)) {
        finishTypeMenu(rules, brush.type, anyType);
    }
}

void drawLaunchFields(Brush& brush, const Rules& rules) {
    if (rules.law == Law::None) {
        textField({.label = "Name", .help = "What the next body is called."}, brush.name, shareOfLine(3));
        ImGui::SameLine();
    }
    numberField({.label = "Mass",
                 .limits = kNotNegative,
                 .help = "In the world's units. 0 gives the mass of its type, which in a sky is next to none."},
                brush.mass, shareOfLine(2));
    ImGui::SameLine();
}

float endToolbar() {
    const float bottom = ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

} // namespace

float drawToolbar(Brush& brush, Editor& editor, const Keeping& keeping, bool& isOpen, const Box& area) {
    const auto tools = toolInfos();
    const float cross = ImGui::GetFrameHeight();
    const float width =
        std::min(em(3.4F), std::floor((area.size().x - em(1.5F) - cross) / static_cast<float>(tools.size())));
    isOpen = isOpen || brush.tool != Tool::Move || keeping.stampTool.held();

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.3F)});
    beginPane("tools", area.at(0.5F, 0.0F) + ImVec2(0.0F, em(0.6F)), {0.5F, 0.0F},
              {isOpen ? width * static_cast<float>(tools.size()) + cross + 2.0F * em(0.3F) : 0.0F, 0.0F});
    ImGui::PopStyleVar();
    if (!isOpen) {
        isOpen =
            button("Tools", "Stir the world, paint particles, draw land or launch a body.", em(5), Emphasis::Quiet);
        return endToolbar();
    }
    for (const ToolInfo& info : tools) {
        if (info.tool != Tool::Move) {
            ImGui::SameLine(0.0F, 0.0F);
        }
        drawToolButton(brush, keeping.stampTool, info, width);
    }
    ImGui::SameLine(0.0F, 0.0F);
    if (iconButton(Icon::Close, "Puts the tools away.")) {
        isOpen = false;
        brush.tool = Tool::Move;
        keeping.stampTool.putAway();
    }
    if (keeping.stampTool.held()) {
        drawStampBar(keeping);
    }
    const ToolInfo& info = brush.info();
    if (info.tool == Tool::Land) {
        drawLandBar(brush.land, editor);
    } else if (info.tool == Tool::Launch) {
        drawLaunchFields(brush, editor.scene().rules);
    } else if (info.hasRadius) {
        slider(Brush::kRadius, brush.radius, shareOfLine(info.hasType ? 2 : 1));
    }
    if (info.hasRadius && info.hasType) {
        ImGui::SameLine();
    }
    if (info.hasType) {
        drawTypeChoice(brush, editor.scene().rules);
    }
    return endToolbar();
}

} // namespace corpuscle

#include "app/gestures.hpp"

#include "app/app.hpp"
#include "app/panels/panels.hpp"

#include <array>

namespace corpuscle {
namespace {

constexpr double kWheelGrowth = 1.18;

void dragWith(App& app, const Stage& stage, ImGuiMouseButton mouseButton) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(mouseButton, 2.0F) && !ImGui::IsMouseClicked(mouseButton) &&
        (io.MouseDelta.x != 0.0F || io.MouseDelta.y != 0.0F)) {
        app.rig.drag(app.editor.view(), stage.toPixel(io.MousePos) - stage.toPixel(io.MousePos - io.MouseDelta));
    }
}

void panWithSecondButton(App& app, const Stage& stage) {
    dragWith(app, stage, ImGui::IsMouseDown(ImGuiMouseButton_Right) ? ImGuiMouseButton_Right : ImGuiMouseButton_Middle);
}

void zoomWithWheel(App& app, const Stage& stage) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemHovered() && io.MouseWheel != 0.0F && !io.KeyCtrl) {
        app.rig.zoom(app.editor.view(), app.editor.world(), std::pow(kWheelGrowth, io.MouseWheel),
                     stage.toPixel(io.MousePos));
    }
}

void resizeWithWheel(App& app, const Stage& /*stage*/) {
    if (ImGui::IsItemHovered() && ImGui::GetIO().KeyCtrl) {
        app.brush.resize(std::pow(kWheelGrowth, ImGui::GetIO().MouseWheel));
    }
}

void selectUnderMouse(App& app, const Stage& stage) {
    const Camera& camera = app.rig.camera();
    const World& world = app.editor.world();
    const Disc cursor{camera.toWorld(stage.toPixel(ImGui::GetMousePos())),
                      em(0.6F) * stage.pixelsPerPoint / camera.pixelsPerLength()};
    if (const auto place = nearestCreature(world, cursor)) {
        app.selectCreature(Lineage(world.ecosystem.living[*place]));
        return;
    }
    const auto index = nearestParticle(world, cursor);
    app.select(index ? std::optional(world.particles.id[*index]) : std::nullopt);
}

void useTool(App& app, const Stage& stage) {
    const bool isDown = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
    app.brush.use(app.editor, app.rig.camera(), stage, isDown);
    if (app.brush.tool != Tool::Move) {
        return;
    }
    dragWith(app, stage, ImGuiMouseButton_Left);
    const bool wasClick = ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                          ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < em(0.3F) * em(0.3F);
    if (wasClick && ImGui::IsMousePosValid()) {
        selectUnderMouse(app, stage);
    }
}

constexpr auto kGestures = std::to_array<GestureInfo>({
    {"Click or drag", "Use the tool", useTool},
    {"Right drag", "Pan with any tool", panWithSecondButton},
    {"Scroll", "Zoom at the cursor", zoomWithWheel},
    {"Ctrl+scroll", "Brush size", resizeWithWheel},
    {"Drop a file", "Open it", nullptr},
    {"Right-click a slider", "Type a value", nullptr},
    {"Drag a matrix cell", "Change the pair", nullptr},
    {"Drag a swatch", "Change a row or column", nullptr},
    {"Right-click a cell", "Lock it, or a swatch's row", nullptr},
    {"Drag the force curve", "Change distance and pull", nullptr},
});

void drawWalls(const Rules& rules, const Camera& camera, const Stage& stage) {
    const Vec2 half{rules.width / 2.0, -rules.height / 2.0};
    const Box walls{stage.toPoint(camera.toPixel(half * -1.0)), stage.toPoint(camera.toPixel(half))};
    const ImU32 ink = faded(theme().muted, 0.25F);
    if (rules.boundary == Boundary::Bounce) {
        ImGui::GetWindowDrawList()->AddRect(walls.min, walls.max, ink);
    } else if (rules.boundary == Boundary::Respawn) {
        ImGui::GetWindowDrawList()->AddCircle(walls.centre(), walls.size().x / 2.0F, ink, 180);
    }
}

} // namespace

std::span<const GestureInfo> gestureInfos() {
    return kGestures;
}

void runStage(App& app, const Stage& stage) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0.0F, 0.0F});
    beginPane("stage", stage.box.min, {}, stage.box.size(),
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("world", stage.box.size(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    for (const GestureInfo& gesture : kGestures) {
        if (gesture.obey != nullptr) {
            gesture.obey(app, stage);
        }
    }
    drawWalls(app.editor.world().rules, app.rig.camera(), stage);
    app.brush.drawOutline(app.rig.camera(), stage, ImGui::IsItemHovered());
    if (app.showsPanels) {
        markSelection(app, stage);
    }
    ImGui::End();
}

} // namespace corpuscle

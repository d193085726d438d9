#include "ui/panels/panels.hpp"

#include "text/quantities.hpp"
#include "ui/widgets/basics.hpp"

#include <fmt/format.h>

#include <numbers>

namespace corpuscle {

namespace {

/// The edges of every copy of a tile.
void drawSeams(const Box& tile, const Box& area, ImU32 ink) {
    const auto forEachSeam = [](float one, float period, float from, float to, auto draw) {
        const float first = one + period * std::ceil((from - one) / period);
        for (int count = 0; period >= 2.0F && first + period * static_cast<float>(count) < to; ++count) {
            draw(first + period * static_cast<float>(count));
        }
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    forEachSeam(tile.min.x, tile.size().x, area.min.x, area.max.x,
                [&](float x) { list.AddLine({x, area.min.y}, {x, area.max.y}, ink); });
    forEachSeam(tile.min.y, tile.size().y, area.min.y, area.max.y,
                [&](float y) { list.AddLine({area.min.x, y}, {area.max.x, y}, ink); });
}

} // namespace

Pointer beginWorldPane(const WorldArea& area) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0.0F, 0.0F});
    beginPane("stage", area.box.min, {}, area.box.size(),
              ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("world", area.box.size(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    listControl("World area");
    const ImGuiIO& io = ImGui::GetIO();
    const auto isDown = [](ImGuiMouseButton which) { return ImGui::IsItemActive() && ImGui::IsMouseDown(which); };
    return {.pixel = ImGui::IsMousePosValid() ? std::optional(area.toPixel(io.MousePos)) : std::nullopt,
            .isLeftDown = isDown(ImGuiMouseButton_Left),
            .isOtherDown = isDown(ImGuiMouseButton_Right) || isDown(ImGuiMouseButton_Middle),
            .hasCtrl = io.KeyCtrl,
            .wheel = ImGui::IsItemHovered() ? io.MouseWheel : 0.0,
            .seconds = io.DeltaTime,
            .textHeight = em(1) * area.pixelsPerPoint};
}

void drawWalls(const Rules& rules, bool showsSeam, const Camera& camera, const WorldArea& area) {
    if (inSpace(rules)) { // The picture has its box.
        return;
    }
    const Vec2 half{rules.width / 2.0, -rules.height / 2.0};
    const Box walls{area.toPoint(camera.toPixel(half * -1.0)), area.toPoint(camera.toPixel(half))};
    const ImU32 ink = faded(area.ink, 0.17F);
    if (rules.boundary == Boundary::Bounce) {
        ImGui::GetWindowDrawList()->AddRect(walls.min, walls.max, ink);
    } else if (rules.boundary == Boundary::Respawn) {
        ImGui::GetWindowDrawList()->AddCircle(walls.centre(), walls.size().x / 2.0F, ink, 180);
    } else if (rules.boundary == Boundary::Wrap && showsSeam) {
        drawSeams(walls, area.box, faded(area.ink, 0.3F));
    }
}

void drawBrush(Brush& brush, const View& view, const Camera& camera, const WorldArea& area, bool isHovered) {
    const std::optional<Brush::Sweep>& sweep = brush.sweep();
    if (brush.tool == Tool::Move || !(isHovered || sweep) || !ImGui::IsMousePosValid()) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = sweep ? theme().accent : faded(area.ink, 0.55F);
    const float weight = std::max(1.5F, em(0.1F));
    list.AddCircle(ImGui::GetMousePos(), em(brush.info().hasRadius ? static_cast<float>(brush.radiusInUse()) : 0.6F),
                   ink, 64, weight);
    if (!sweep || sweep->tool != Tool::Launch) {
        return;
    }
    const auto pointOf = [&](Vec2 place) { return area.toPoint(camera.pixelOf(lifted(place))); };
    list.AddLine(pointOf(sweep->start), ImGui::GetMousePos(), faded(area.ink, 0.4F), weight);
    list.AddCircleFilled(pointOf(sweep->start), em(0.3F), ink);
    const std::string numbers =
        fmt::format("from {}, {}\nspeed {} at {:.0f}\u00b0", lengthInWords(view, sweep->start.x),
                    lengthInWords(view, sweep->start.y), speedInWords(view, sweep->launch.length()),
                    std::atan2(sweep->launch.y, sweep->launch.x) * 180.0 / std::numbers::pi);
    const ImVec2 corner = ImGui::GetMousePos() + ImVec2(em(1), em(0.6F));
    const ImVec2 last = area.box.max - ImGui::CalcTextSize(numbers.c_str()) - ImVec2(em(0.3F), em(0.3F));
    list.AddText({std::min(corner.x, last.x), std::min(corner.y, last.y)}, area.ink, numbers.c_str());
    const std::vector<Vec2>& path = sweep->path;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if ((path[i] - path[i - 1]).length() < camera.span / 4.0) { // A longer leap is across a seam.
            const float age = static_cast<float>(i) / static_cast<float>(path.size());
            list.AddLine(pointOf(path[i - 1]), pointOf(path[i]), faded(ink, 1.0F - 0.85F * age), weight);
        }
    }
}

} // namespace corpuscle

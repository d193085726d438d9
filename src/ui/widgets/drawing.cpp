#include "ui/widgets/drawing.hpp"

#include "ui/widgets/theme.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

ImVec2 inPoints(Vec2 lines) {
    return ImVec2(static_cast<float>(lines.x), static_cast<float>(lines.y)) * widgetContext().em;
}

void drawShape(const Drawing::Shape& shape, ImVec2 corner) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink =
        faded(shape.ink.color ? packed(*shape.ink.color) : theme().text, static_cast<float>(shape.ink.opacity));
    const float size = inPoints({shape.size, 0.0}).x;
    std::vector<ImVec2> points(shape.points.size());
    std::ranges::transform(shape.points, points.begin(), [&](Vec2 point) { return corner + inPoints(point); });
    switch (shape.kind) {
    case Drawing::Kind::Line:
        list.AddPolyline(points.data(), static_cast<int>(points.size()), ink, 0, std::max(size, 1.0F));
        break;
    case Drawing::Kind::Ribbon:
        for (std::size_t pair = 0; pair + 3 < points.size(); pair += 2) { // Soft edges would show between the pieces.
            const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
            list.PrimReserve(6, 4);
            list.PrimQuadUV(points[pair], points[pair + 2], points[pair + 3], points[pair + 1], white, white, white,
                            white, ink);
            list.AddLine(points[pair] - ImVec2(0.5F, 0.5F), points[pair + 2] - ImVec2(0.5F, 0.5F), ink);
            list.AddLine(points[pair + 1] - ImVec2(0.5F, 0.5F), points[pair + 3] - ImVec2(0.5F, 0.5F), ink);
        }
        break;
    case Drawing::Kind::Discs:
        for (const ImVec2 point : points) {
            size < 1.0F ? list.AddRectFilled(point - ImVec2(0.5F, 0.5F), point + ImVec2(0.5F, 0.5F), ink)
                        : list.AddCircleFilled(point, size, ink);
        }
        break;
    case Drawing::Kind::Text:
        const auto align = static_cast<float>(shape.align);
        drawText(shape.text,
                 {points[0] - ImVec2(align * size, em(0.6F)), points[0] + ImVec2((1.0F - align) * size, em(0.6F))}, ink,
                 align);
    }
}

} // namespace

std::optional<CreatureId> showDrawing(std::string_view id, const Drawing& drawing, CreatureId chosen) {
    const std::vector<Drawing::Link>& links = drawing.links;
    const Hotspot spot = hotspot(id, inPoints(drawing.size), links.empty() ? Role::Scenery : Role::Slider);
    std::optional<CreatureId> clicked;
    for (const Drawing::Link& link : links) {
        const Box box{spot.box.min + inPoints(link.min), spot.box.min + inPoints(link.max)};
        if (ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(box.min, box.max)) {
            ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, faded(theme().text, 0.05F), em(0.3F));
            clicked = spot.isHeld ? std::optional(link.family) : clicked;
        }
    }
    if (spot.nudge != 0 && !links.empty()) {
        const auto place = std::ranges::find(links, chosen, &Drawing::Link::family) - links.begin();
        clicked =
            links[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place + spot.nudge, 0, std::ssize(links) - 1))]
                .family;
    }
    const WithFont small(widgetContext().small);
    for (const Drawing::Shape& shape : drawing.shapes) {
        drawShape(shape, spot.box.min);
    }
    return clicked;
}

} // namespace corpuscle

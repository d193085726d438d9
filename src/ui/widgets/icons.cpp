#include "ui/widgets/icons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

namespace corpuscle {
namespace {

constexpr float kTurn = 2.0F * std::numbers::pi_v<float>;

ImVec2 onCircle(float radius, float turns) {
    return {radius * std::cos(turns * kTurn), radius * std::sin(turns * kTurn)};
}

/// Draws in a square from -1 to 1, with y down.
struct Pen {
    ImVec2 centre;
    float half;
    ImU32 color;
    ImDrawList& list = *ImGui::GetWindowDrawList();

    void trace(const std::vector<ImVec2>& points) const {
        for (const ImVec2 point : points) {
            list.PathLineTo(centre + point * half);
        }
    }
    void line(const std::vector<ImVec2>& points) const {
        trace(points);
        list.PathStroke(color, 0, std::max(1.3F, half * 0.17F));
    }
    /// Convex, and clockwise.
    void fill(const std::vector<ImVec2>& points) const {
        trace(points);
        list.PathFillConvex(color);
    }
    void dot(ImVec2 at, float radius) const { list.AddCircleFilled(centre + at * half, radius * half, color, 16); }
    void bar(ImVec2 from, ImVec2 to) const {
        list.AddRectFilled(centre + from * half, centre + to * half, color, half * 0.12F);
    }
    void head(ImVec2 from, ImVec2 tip) const {
        const ImVec2 way = tip - from;
        const ImVec2 back = way * (-0.32F / std::hypot(way.x, way.y));
        line({tip + back + ImVec2(back.y, -back.x), tip, tip + back + ImVec2(-back.y, back.x)});
    }
    void arrow(const std::vector<ImVec2>& points) const {
        line(points);
        head(points[points.size() - 2], points.back());
    }
    void rays(float from, float to, float firstTurn) const {
        for (const float turn : {0.0F, 0.25F, 0.5F, 0.75F}) {
            arrow({onCircle(from, firstTurn + turn), onCircle(to, firstTurn + turn)});
        }
    }
};

std::vector<ImVec2> arc(ImVec2 centre, float radius, float fromTurn, float toTurn) {
    constexpr int kPieces = 20;
    std::vector<ImVec2> points(kPieces + 1);
    for (int i = 0; i <= kPieces; ++i) {
        points[i] = centre + onCircle(radius, std::lerp(fromTurn, toTurn, static_cast<float>(i) / kPieces));
    }
    return points;
}

/// The hooked arrow of undo, or its mirror image.
void drawHook(const Pen& pen, float side) {
    std::vector<ImVec2> points = arc({0.25F * side, 0.2F}, 0.55F, 0.25F, 0.25F - 0.5F * side);
    points.insert(points.begin(), {-0.3F * side, 0.75F});
    points.emplace_back(-0.8F * side, -0.35F);
    pen.arrow(points);
}

} // namespace

void drawIcon(Icon icon, ImVec2 centre, float size, ImU32 color) {
    const Pen pen{centre, size / 2.0F, color};
    // clang-format off
    switch (icon) {
    case Icon::Move: pen.rays(0.0F, 1.0F, 0.0F); break;
    case Icon::Grab: pen.dot({0.4F, -0.4F}, 0.42F); pen.line({{-0.9F, 0.9F}, {-0.15F, 0.15F}});
        pen.line({{-0.9F, 0.2F}, {-0.4F, -0.3F}}); pen.line({{-0.2F, 0.9F}, {0.3F, 0.4F}}); break;
    case Icon::Attract: pen.rays(1.25F, 0.4F, 0.125F); break;
    case Icon::Repel: pen.rays(0.45F, 1.2F, 0.125F); break;
    case Icon::Stir: pen.arrow(arc({}, 0.8F, 0.45F, 0.05F)); pen.arrow(arc({}, 0.8F, 0.95F, 0.55F)); break;
    case Icon::Drag: pen.line(arc({}, 0.95F, 0.0F, 1.0F)); pen.dot({-0.36F, 0.22F}, 0.22F);
        pen.dot({0.36F, 0.22F}, 0.22F); pen.dot({0.0F, -0.4F}, 0.22F); break;
    case Icon::Paint: pen.dot({-0.6F, 0.6F}, 0.3F); pen.dot({0.3F, 0.7F}, 0.22F); pen.dot({-0.65F, -0.3F}, 0.22F);
        pen.line({{0.4F, -0.9F}, {0.4F, 0.1F}}); pen.line({{-0.1F, -0.4F}, {0.9F, -0.4F}}); break;
    case Icon::Convert: pen.arrow({{-0.9F, -0.45F}, {0.9F, -0.45F}}); pen.arrow({{0.9F, 0.45F}, {-0.9F, 0.45F}}); break;
    case Icon::Erase: pen.line({{0.9F, 0.8F}, {-0.4F, 0.8F}, {-0.95F, 0.25F}, {0.2F, -0.9F}, {0.95F, -0.15F}, {0.0F, 0.8F}});
        pen.line({{-0.45F, -0.25F}, {0.3F, 0.5F}}); break;
    case Icon::Launch: pen.dot({-0.65F, 0.65F}, 0.33F); pen.arrow(arc({0.7F, 0.8F}, 1.35F, 0.56F, 0.77F)); break;
    case Icon::Land: pen.line({{-1.0F, 0.3F}, {-0.35F, -0.85F}, {0.1F, -0.1F}, {0.45F, -0.5F}, {1.0F, 0.3F}});
        pen.line({{-0.9F, 0.85F}, {-0.45F, 0.65F}, {0.0F, 0.85F}, {0.45F, 0.65F}, {0.9F, 0.85F}}); break;
    case Icon::Play: pen.fill({{-0.55F, -0.8F}, {0.8F, 0.0F}, {-0.55F, 0.8F}}); break;
    case Icon::Pause: pen.bar({-0.62F, -0.75F}, {-0.18F, 0.75F}); pen.bar({0.18F, -0.75F}, {0.62F, 0.75F}); break;
    case Icon::Step: pen.fill({{-0.7F, -0.7F}, {0.35F, 0.0F}, {-0.7F, 0.7F}}); pen.bar({0.4F, -0.7F}, {0.72F, 0.7F}); break;
    case Icon::Undo: drawHook(pen, 1.0F); break;
    case Icon::Redo: drawHook(pen, -1.0F); break;
    case Icon::Right: pen.line({{-0.3F, -0.6F}, {0.3F, 0.0F}, {-0.3F, 0.6F}}); break;
    case Icon::Down: pen.line({{-0.6F, -0.3F}, {0.0F, 0.3F}, {0.6F, -0.3F}}); break;
    case Icon::Close: pen.line({{-0.6F, -0.6F}, {0.6F, 0.6F}}); pen.line({{0.6F, -0.6F}, {-0.6F, 0.6F}}); break;
    case Icon::Lock: pen.bar({-0.75F, -0.1F}, {0.75F, 0.95F}); pen.line(arc({0.0F, -0.3F}, 0.48F, 0.42F, 1.08F)); break;
    case Icon::Find: pen.line(arc({-0.2F, -0.2F}, 0.62F, 0.0F, 1.0F)); pen.line({{0.28F, 0.28F}, {0.9F, 0.9F}}); break;
    case Icon::Folder: pen.bar({-0.9F, -0.7F}, {0.0F, 0.0F}); pen.bar({-0.9F, -0.45F}, {0.9F, 0.7F}); break;
    }
    // clang-format on
}

} // namespace corpuscle

#include "ui/widgets/plot.hpp"
#include "text/quantities.hpp"

#include <fmt/format.h>

namespace corpuscle {
namespace {

Range rangeOf(const Plot& plot, double Vec2::* axis) {
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const PlotLine& line : plot.lines) {
        for (const Vec2& point : line.points) {
            range = {std::min(range.min, point.*axis), std::max(range.max, point.*axis)};
        }
    }
    return range.min <= range.max ? range : Range{0.0, 0.0};
}

/// With the digits that tell the two ends of a narrow axis apart.
std::string axisLabel(double value, Range axis) {
    return axis.max - axis.min > 0.1 * std::abs(value) ? briefly(value) : fmt::format("{:.4g}", value);
}

} // namespace

Range verticalAxis(const Plot& plot) {
    Range axis = rangeOf(plot, &Vec2::y);
    const double missing = std::max(0.0, plot.leastSpan - (axis.max - axis.min));
    if (plot.showsZero) {
        axis = {std::min(axis.min, 0.0), std::max({axis.max, plot.leastSpan, 0.0})};
    } else {
        axis = {axis.min - missing / 2.0, axis.max + missing / 2.0};
    }
    axis.max = axis.max > axis.min ? axis.max : axis.min + 1.0;
    const double unit = std::pow(10.0, std::floor(std::log10((axis.max - axis.min) / 2.0)));
    return {std::floor(axis.min / unit) * unit, std::ceil(axis.max / unit) * unit};
}

void drawPlot(const Plot& plot, const View& view) {
    const Hotspot spot = hotspot(plot.title, {0.0F, em(6)}, Role::Cell);
    drawSurface({spot.box}, Emphasis::Plain);
    tooltip(plot.help);
    const WithFont small(widgetContext().small);
    const Box inside = spot.box.shrunk(em(0.45F));
    const ImVec2 line{0.0F, em(0.9F)};
    const Range across = rangeOf(plot, &Vec2::x);
    const Range up = verticalAxis(plot);
    const std::string top = axisLabel(up.max, up);
    const std::string bottom = axisLabel(up.min, up);
    const float margin = std::max({em(3), sizeOfText(top).x, sizeOfText(bottom).x}) + em(0.35F);
    const Box graph{inside.min + ImVec2(margin, em(1.45F)), inside.max - line};

    const std::vector<Vec2>& last = plot.lines.back().points;
    const Box title{inside.min, inside.at(1.0F, 0.0F) + line};
    drawText(plot.title, title, theme().text);
    drawText(last.empty() ? "" : briefly(plot.latest.value_or(last.back().y)), title, theme().text, 1.0F);
    for (const auto& [label, y] : {std::pair(top, graph.min.y), std::pair(bottom, graph.max.y)}) {
        drawText(label, {ImVec2(inside.min.x, y) - line * 0.5F, ImVec2(graph.min.x - em(0.25F), y) + line * 0.5F},
                 theme().muted, 1.0F);
    }
    const Box below{graph.at(0.0F, 1.0F), inside.max + ImVec2(0.0F, em(0.3F))};
    const auto timeLabel = [&](double time) {
        return view.seconds > 0.0 ? timeInWords(view, time) : axisLabel(time, across);
    };
    drawText(timeLabel(across.min), below, theme().muted);
    drawText("time", below, theme().muted, 0.5F);
    drawText(timeLabel(across.max), below, theme().muted, 1.0F);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(graph.min, graph.at(0.0F, 1.0F), faded(theme().muted, 0.5F));
    list.AddLine(graph.at(0.0F, 1.0F), graph.max, faded(theme().muted, 0.5F));
    const auto shareOf = [](double value, Range axis) {
        return axis.max > axis.min ? static_cast<float>((value - axis.min) / (axis.max - axis.min)) : 0.0F;
    };
    for (const PlotLine& one : plot.lines) {
        for (const Vec2& point : one.points) {
            list.PathLineTo(graph.at(shareOf(point.x, across), 1.0F - shareOf(point.y, up)));
        }
        list.PathStroke(one.color, 0, std::max(1.0F, em(0.08F)));
    }
}

} // namespace corpuscle

#include "view/svg.hpp"

#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace corpuscle {
namespace {

constexpr double kUnitsPerLine = 15.0; ///< Browsers draw text badly at a size of 1.

std::string svgPoint(Vec2 point) {
    return fmt::format("{:.1f},{:.1f} ", point.x * kUnitsPerLine, point.y * kUnitsPerLine);
}

std::string svgOf(const Drawing::Shape& shape) {
    const std::string color = shape.ink.color ? formatColor(*shape.ink.color) : "currentColor";
    const auto painted = [&](std::string_view how) {
        return fmt::format(R"({}="{}" opacity="{:.2f}")", how, color, shape.ink.opacity);
    };
    const double size = shape.size * kUnitsPerLine;
    std::string points;
    switch (shape.kind) {
    case Drawing::Kind::Line:
        std::ranges::for_each(shape.points, [&](Vec2 point) { points += svgPoint(point); });
        return fmt::format(R"(<polyline points="{}" stroke-width="{:.1f}" {}/>)", points, size, painted("stroke"));
    case Drawing::Kind::Ribbon:
        for (std::size_t pair = 0; pair + 1 < shape.points.size(); pair += 2) {
            points.insert(0, svgPoint(shape.points[pair])).append(svgPoint(shape.points[pair + 1]));
        }
        return fmt::format(R"(<polygon points="{}" {}/>)", points, painted("fill"));
    case Drawing::Kind::Discs: // A line of no length with round ends is the shortest way to write a disc.
        std::ranges::for_each(shape.points, [&](Vec2 point) { points += "M" + svgPoint(point) + "h0"; });
        return fmt::format(R"(<path d="{}" stroke-linecap="round" stroke-width="{:.1f}" {}/>)", points, 2.0 * size,
                           painted("stroke"));
    case Drawing::Kind::Text:
        break;
    }
    constexpr auto kAnchors = std::to_array<std::string_view>({"start", "middle", "end"});
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" {}>{}</text>)",
                       shape.points[0].x * kUnitsPerLine, shape.points[0].y * kUnitsPerLine,
                       kAnchors.at(static_cast<std::size_t>(2.0 * shape.align)), painted("fill"), asHtml(shape.text));
}

} // namespace

std::string asHtml(std::string_view text) {
    std::string html;
    for (const char letter : asUtf8(std::string(text))) {
        html += std::string_view("&<>\"'").find(letter) != std::string_view::npos ? fmt::format("&#{};", int{letter})
                                                                                  : std::string(1, letter);
    }
    return html;
}

std::string svgOf(const Drawing& drawing, std::string_view label) {
    std::string svg = fmt::format(R"(<svg viewBox="0 0 {}" aria-label="{}">)", svgPoint(drawing.size), asHtml(label));
    for (const Drawing::Shape& shape : drawing.shapes) {
        svg += shape.points.empty() ? "" : svgOf(shape);
    }
    for (const auto& [min, max, family] : drawing.links) {
        svg += fmt::format(R"(<a href="#f{}"><polygon points="{}{}{}{}" opacity="0"/></a>)", family, svgPoint(min),
                           svgPoint({max.x, min.y}), svgPoint(max), svgPoint({min.x, max.y}));
    }
    return svg + "</svg>\n";
}

} // namespace corpuscle

#include "formats/field_guide.hpp"

#include "history/annals.hpp"
#include "history/words.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "view/history_charts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

constexpr double kGuideWidth = 68.0;
constexpr double kUnitsPerLine = 15.0; ///< Browsers draw text badly at a size of 1.
constexpr std::size_t kMostInTree = 45;
constexpr std::size_t kMostPages = 150;

constexpr std::string_view kGuideStyle = R"(
body { background: #101219; color: #e4e7ef; font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
a { color: #6fd9c6 } h2 { margin-top: 2.5rem } h3 { margin: 0 } p { margin: .4rem 0 }
svg { width: 100%; height: auto; font-size: 12px } svg text { dominant-baseline: central } svg a { color: inherit }
polyline { fill: none; stroke-linejoin: round } article { display: flex; gap: 1.2rem; align-items: start; margin: 1.5rem 0 }
article svg { flex: none; width: min(9rem, 25vw) } td { padding: .1rem .8rem .1rem 0; vertical-align: top } td:first-child { text-align: right; opacity: .6 })";

std::string asHtml(std::string_view text) {
    std::string html;
    for (const char letter : asUtf8(std::string(text))) {
        html += std::string_view("&<>\"'").find(letter) != std::string_view::npos ? fmt::format("&#{};", int{letter})
                                                                                  : std::string(1, letter);
    }
    return html;
}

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

/// The living first, and then those that mattered most.
std::string pagesOf(const World& world, const View& view) {
    std::vector<Shared<Species>> all = *world.history.species;
    const Species* ruler = rulerOf(world.history);
    std::ranges::stable_sort(all, std::greater{}, [&](const Shared<Species>& one) {
        return std::tuple(&*one == ruler, one->last == 0, weightOf(*one));
    });
    std::string html;
    for (const Shared<Species>& species : std::span(all).first(std::min(all.size(), kMostPages))) {
        html += fmt::format(R"(<article id="f{}">{}<div><h3>{}</h3>)", species->family,
                            svgOf(portraitOf(world, view, *species, 9.0), species->name), asHtml(species->name));
        for (const std::string& sentence : portrayal(world, *species, view.stepsPerSecond)) {
            html += "<p>" + asHtml(sentence) + "</p>";
        }
        html += "</div></article>\n";
    }
    return all.size() > kMostPages
               ? html + fmt::format("<p>{} lesser species are left out.</p>\n", all.size() - kMostPages)
               : html;
}

} // namespace

std::string fieldGuide(const Origin& origin, const View& view, const World& world) {
    const NaturalHistory& history = world.history;
    const std::string title = "A field guide to " + asHtml(origin.title());
    std::string html = fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title><style>{1}</style></head><body><h1>{0}</h1>
)",
                                   title, kGuideStyle);
    if (history.species->empty()) {
        html += "<p>No family has become a species yet.</p>\n";
    } else {
        const Species* ruler = rulerOf(history);
        html += fmt::format(
            "<p>{}</p>\n<h2>The tree of life</h2>\n<p>A branch is as thick as its numbers. Amber lines mark "
            "edits.</p>\n{}",
            asHtml(summarySince(world, 0, view.stepsPerSecond)),
            svgOf(treeOfLife(world, view, {kGuideWidth, treeHeightFor(std::min(history.species->size(), kMostInTree))},
                             ruler != nullptr ? ruler->family : 0),
                  "The tree of life"));
        html += "<h2>Who eats whom</h2>\n" + svgOf(whoEatsWhom(world, view, {kGuideWidth, 32.0}), "Who eats whom");
        html += "<h2>Genes</h2>\n" +
                svgOf(genesOverTime(world, view, {kGuideWidth, 42.0}), "The mean of each gene over time");
        html += "<h2>Species</h2>\n" + pagesOf(world, view);
    }
    html += "<h2>Events</h2>\n<table>\n";
    for (const Event& event : *history.events) {
        html += fmt::format("<tr><td>{}</td><td>{}</td></tr>\n", clockTime(event.step, view.stepsPerSecond),
                            asHtml(describe(history, event)));
    }
    return html + "</table>\n</body></html>\n";
}

} // namespace corpuscle

#include "formats/field_guide.hpp"

#include "history/annals.hpp"
#include "history/words.hpp"
#include "view/history_charts.hpp"
#include "view/svg.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace corpuscle {
namespace {

constexpr double kGuideWidth = 68.0;
constexpr std::size_t kMostInTree = 45;
constexpr std::size_t kMostPages = 150;

constexpr std::string_view kGuideStyle = R"(
body { background: #101219; color: #e4e7ef; font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
a { color: #6fd9c6 } h2 { margin-top: 2.5rem } h3 { margin: 0 } p { margin: .4rem 0 }
svg { width: 100%; height: auto; font-size: 12px } svg text { dominant-baseline: central } svg a { color: inherit }
polyline { fill: none; stroke-linejoin: round } article { display: flex; gap: 1.2rem; align-items: start; margin: 1.5rem 0 }
article svg { flex: none; width: min(9rem, 25vw) } td { padding: .1rem .8rem .1rem 0; vertical-align: top } td:first-child { text-align: right; opacity: .6 })";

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

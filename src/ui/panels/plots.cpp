#include "ui/panels/plots.hpp"

#include "ui/widgets/basics.hpp"

#include <functional>
#include <utility>

namespace corpuscle {
namespace {

constexpr std::size_t kMostPlotted = 300;

template <class Sample>
struct PlotLine {
    std::function<double(const Sample&)> valueOf;
    ImU32 color;
};

/// The vertical axis starts at 0, and `latest` is written beside the title.
template <class Samples, class Sample = typename Samples::value_type>
void drawPlot(std::string_view title, std::string_view help, double latest, const Samples& samples,
              const std::vector<PlotLine<Sample>>& lines) {
    const Hotspot spot = hotspot(title, {0.0F, em(4.6F)}, Role::Cell);
    drawSurface({spot.box}, Emphasis::Plain);
    tooltip(help);
    const Box inside = spot.box.shrunk(em(0.45F));
    const Box graph{inside.min + ImVec2(0.0F, em(1.2F)), inside.max};
    double most = 1e-30;
    for (const PlotLine<Sample>& line : lines) {
        for (const Sample& sample : samples) {
            most = std::max(most, line.valueOf(sample));
        }
    }
    const auto steps = static_cast<float>(std::max<std::uint64_t>(samples.back().step - samples.front().step, 1));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(graph.at(0.0F, 1.0F), graph.max, theme().line);
    for (const PlotLine<Sample>& line : lines) {
        for (const Sample& sample : samples) {
            list.PathLineTo(graph.at(static_cast<float>(sample.step - samples.front().step) / steps,
                                     1.0F - static_cast<float>(line.valueOf(sample) / most)));
        }
        list.PathStroke(line.color, 0, std::max(1.0F, em(0.08F)));
    }
    const WithFont small(widgetContext().small);
    const Box top{inside.min, {inside.max.x, inside.min.y + em(0.9F)}};
    drawText(title, top, theme().muted);
    drawText(briefly(latest), top, theme().text, 1.0F);
}

template <class Samples, class ValueOf>
void drawSingle(std::string_view title, std::string_view help, const Samples& samples, ValueOf valueOf) {
    using Line = PlotLine<typename Samples::value_type>;
    drawPlot(title, help, valueOf(samples.back()), samples, std::vector<Line>{{valueOf, theme().accent}});
}

void drawEvolution(std::span<const Chronicle::Entry> chronicle) {
    drawSingle("Creatures", "How many are alive, from the start to now.", chronicle,
               [](const Chronicle::Entry& entry) { return static_cast<double>(entry.life.creatures); });
    drawSingle("Generation", "The mean number of divisions since a founder, from the start to now.", chronicle,
               [](const Chronicle::Entry& entry) { return entry.life.meanGeneration; });
    drawSingle("Mean speed", "How fast creatures swim, from the start to now.", chronicle,
               [](const Chronicle::Entry& entry) { return entry.life.meanSpeed; });
}

} // namespace

void Plots::record(const Frame& frame) {
    if (std::exchange(lastCensus_, frame.census) == frame.census) {
        return;
    }
    const std::uint64_t step = frame.state->world.step;
    if (std::exchange(epoch_, frame.state->epoch) != frame.state->epoch) {
        samples_.clear();
    }
    std::erase_if(samples_, [step](const Sample& sample) { return sample.step >= step; });
    samples_.push_back({step, frame.census->totals(), frame.census->creatureCount()});
    if (samples_.size() > kMostPlotted) {
        samples_.pop_front();
    }
}

void Plots::draw(const Rules& rules, std::span<const Chronicle::Entry> chronicle) const {
    if (chronicle.empty()) {
        drawSingle("Creatures", "The number of connected, dense clusters.", samples_,
                   [](const Sample& sample) { return static_cast<double>(sample.creatures); });
    } else {
        drawEvolution(chronicle);
    }
    std::vector<PlotLine<Sample>> populations;
    double alive = 0.0;
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const auto countIn = [type](const Sample& sample) {
            const std::vector<std::size_t>& counts = sample.totals.populations;
            return type < counts.size() ? static_cast<double>(counts[type]) : 0.0;
        };
        populations.push_back({countIn, packed(rules.types[type].color)});
        alive += countIn(samples_.back());
    }
    drawPlot("Populations", "How many particles of each type are alive.", alive, samples_, populations);
    drawSingle("Kinetic energy", "The sum of half of each mass times its speed squared.", samples_,
               [](const Sample& sample) { return sample.totals.kineticEnergy; });
    drawSingle("Momentum", "The size of the total momentum, which only drag, walls and asymmetry change.", samples_,
               [](const Sample& sample) { return sample.totals.momentum.length(); });
}

} // namespace corpuscle

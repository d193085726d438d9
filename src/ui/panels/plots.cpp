#include "text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/plot.hpp"

#include <fmt/format.h>

#include <numeric>

namespace corpuscle {
namespace {

using Sample = Readings::Sample;

/// A quantity that should stay as it is gets an axis of at least this share of its parts' sizes.
constexpr double kLeastShareShown = 0.02;

/// The recent samples for which `valueOf` gives a value.
template <class ValueOf>
PlotLine lineOf(const Readings& readings, ValueOf valueOf, ImU32 color = theme().accent) {
    constexpr std::size_t kMostPlotted = 300;
    const std::deque<Sample>& samples = readings.samples();
    PlotLine line{{}, color};
    for (std::size_t i = samples.size() - std::min(samples.size(), kMostPlotted); i < samples.size(); ++i) {
        if (const std::optional<double> value = valueOf(samples[i]); value && std::isfinite(*value)) {
            line.points.push_back({samples[i].time, *value});
        }
    }
    return line;
}

/// Evolution is slow, so its plots come from the whole chronicle.
void drawEvolution(std::span<const Chronicle::Entry> chronicle, double dt) {
    const auto draw = [&](std::string_view title, std::string_view help, auto member) {
        PlotLine line{{}, theme().accent};
        for (const Chronicle::Entry& entry : chronicle) {
            line.points.push_back({static_cast<double>(entry.step) * dt, static_cast<double>(entry.life.*member)});
        }
        drawPlot({title, help, {line}});
    };
    draw("Creatures", "How many are alive, from the start to now.", &LifeTotals::creatures);
    draw("Generation", "The mean number of divisions since a founder, from the start to now.",
         &LifeTotals::meanGeneration);
    draw("Mean speed", "How fast creatures swim, from the start to now.", &LifeTotals::meanSpeed);
}

void drawPopulations(const Readings& readings, const Rules& rules) {
    Plot plot{"Populations", "How many particles of each type are alive."};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const auto countIn = [type](const Sample& sample) {
            const std::vector<std::size_t>& counts = sample.totals.populations;
            return type < counts.size() ? static_cast<double>(counts[type]) : 0.0;
        };
        plot.lines.push_back(lineOf(readings, countIn, packed(rules.types[type].color)));
    }
    const std::vector<std::size_t>& counts = readings.samples().back().totals.populations;
    plot.latest = std::accumulate(counts.begin(), counts.end(), 0.0);
    drawPlot(plot);
}

void drawEnergies(Readings& readings, const World& world) {
    const auto drawKinetic = [&] {
        drawPlot({"Kinetic energy",
                  "The sum of half of each mass times its speed squared.",
                  {lineOf(readings, [](const Sample& sample) { return sample.totals.kineticEnergy; })}});
    };
    if (const auto reason = whyNoPotential(world.rules); reason || world.particles.size() > Readings::kMostForEnergy) {
        drawKinetic();
        paragraph(reason ? fmt::format("There is no potential energy, since {}.", *reason)
                         : fmt::format("Potential energy is plotted for up to {} particles.",
                                       withCommas(Readings::kMostForEnergy)),
                  theme().muted);
        return;
    }
    readings.askForEnergy();
    const auto lineOfEnergy = [&](auto part) {
        return lineOf(readings, [part](const Sample& sample) {
            return sample.energy ? std::optional(std::invoke(part, *sample.energy)) : std::nullopt;
        });
    };
    const std::vector<Vec2> scales = lineOfEnergy(&Energy::scale).points;
    drawPlot({.title = "Total energy",
              .help = "Kinetic plus potential energy, which only drag, heat, decay and merging should change.",
              .lines = {lineOfEnergy(&Energy::total)},
              .showsZero = false,
              .leastSpan = scales.empty() ? 0.0 : kLeastShareShown * std::ranges::min(scales, {}, &Vec2::y).y});
    drawKinetic();
    drawPlot({"Potential energy",
              "The work that the forces have stored, summed over all pairs.",
              {lineOfEnergy(&Energy::potential)}});
}

void drawMomenta(const Readings& readings, const Rules& rules) {
    const Totals& now = readings.samples().back().totals;
    drawPlot({.title = "Momentum",
              .help = "The size of the total momentum, which only drag, walls and asymmetry change.",
              .lines = {lineOf(readings, [](const Sample& sample) { return sample.totals.momentum.length(); })},
              .leastSpan = kLeastShareShown * std::sqrt(2.0 * now.mass * now.kineticEnergy)});
    if (rules.boundary != Boundary::Wrap) {
        drawPlot({.title = "Angular momentum",
                  .help = "About the origin. Positive is anticlockwise.",
                  .lines = {lineOf(readings, [](const Sample& sample) { return sample.totals.angularMomentum; })},
                  .showsZero = false,
                  .leastSpan = kLeastShareShown * now.turning});
    }
}

} // namespace

bool drawPlots(Readings& readings, const World& world, std::span<const Chronicle::Entry> chronicle) {
    const bool isSky = world.rules.law == Law::None && world.rules.g != 0.0;
    if (isSky) {
        drawEnergies(readings, world);
    } else if (chronicle.empty()) {
        drawPlot({"Creatures", "The number of connected, dense clusters.", {lineOf(readings, [](const Sample& sample) {
                      return static_cast<double>(sample.creatures);
                  })}});
    } else {
        drawEvolution(chronicle, world.rules.dt);
    }
    drawPopulations(readings, world.rules);
    if (!isSky) {
        drawEnergies(readings, world);
    }
    drawMomenta(readings, world.rules);
    return button("Export the data", "Writes the last ten minutes of these plots as a table.", shareOfLine(1));
}

} // namespace corpuscle

#include "model/particle_columns.hpp"
#include "text/numbers.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets/plot.hpp"

#include <fmt/format.h>

#include <numeric>

namespace corpuscle {
namespace {

using Entry = PlotLog::Entry;

/// A quantity that should stay as it is gets an axis of at least this share of its parts' sizes.
constexpr double kLeastShareShown = 0.02;

/// The recent samples for which `valueOf` gives a value.
template <class ValueOf>
PlotLine lineOf(const PlotLog& plotLog, ValueOf valueOf, ImU32 color = theme().accent) {
    constexpr std::size_t kMostPlotted = 300;
    const std::deque<Entry>& samples = plotLog.samples();
    PlotLine line{{}, color};
    for (std::size_t i = samples.size() - std::min(samples.size(), kMostPlotted); i < samples.size(); ++i) {
        if (const std::optional<double> value = valueOf(samples[i]); value && std::isfinite(*value)) {
            line.points.push_back({samples[i].time, *value});
        }
    }
    return line;
}

/// Evolution is slow, so its plots come from the whole history.
void drawEvolution(std::span<const Survey> surveys, double dt, const View& view) {
    const auto draw = [&](std::string_view title, std::string_view help, auto member) {
        PlotLine line{{}, theme().accent};
        for (const Survey& survey : surveys) {
            line.points.push_back({static_cast<double>(survey.step) * dt, survey.*member});
        }
        drawPlot({title, help, {line}}, view);
    };
    draw("Creatures", "How many are alive, from the start to now.", &Survey::creatures);
    draw("Generation", "The mean number of divisions since a founder, from the start to now.", &Survey::generation);
    draw("Mean speed", "How fast creatures swim, from the start to now.", &Survey::speed);
}

void drawPopulations(const PlotLog& plotLog, const Rules& rules, const View& view) {
    Plot plot{"Populations", "How many particles of each type are alive."};
    for (std::size_t type = 0; type < rules.types.size(); ++type) {
        const auto countIn = [type](const Entry& sample) {
            const std::vector<std::size_t>& counts = sample.totals.populations;
            return type < counts.size() ? static_cast<double>(counts[type]) : 0.0;
        };
        plot.lines.push_back(lineOf(plotLog, countIn, packed(rules.types[type].color)));
    }
    const std::vector<std::size_t>& counts = plotLog.samples().back().totals.populations;
    plot.latest = std::accumulate(counts.begin(), counts.end(), 0.0);
    drawPlot(plot, view);
}

void drawEnergies(PlotLog& plotLog, const World& world, const View& view) {
    const auto drawKinetic = [&] {
        drawPlot({"Kinetic energy",
                  "The sum of half of each mass times its speed squared.",
                  {lineOf(plotLog, [](const Entry& sample) { return sample.totals.kineticEnergy; })}},
                 view);
    };
    if (const auto reason = whyNoPotential(world.rules); reason || world.particles.size() > PlotLog::kMostForEnergy) {
        drawKinetic();
        paragraph(reason ? fmt::format("There is no potential energy, since {}.", *reason)
                         : fmt::format("Potential energy is plotted for up to {} particles.",
                                       withCommas(PlotLog::kMostForEnergy)),
                  theme().muted);
        return;
    }
    plotLog.askForEnergy();
    const auto lineOfEnergy = [&](auto part) {
        return lineOf(plotLog, [part](const Entry& sample) {
            return sample.energy ? std::optional(std::invoke(part, *sample.energy)) : std::nullopt;
        });
    };
    const std::vector<Vec2> scales = lineOfEnergy(&Energy::scale).points;
    drawPlot({.title = "Total energy",
              .help = "Kinetic plus potential energy, which only drag, heat, decay and merging should change.",
              .lines = {lineOfEnergy(&Energy::total)},
              .showsZero = false,
              .leastSpan = scales.empty() ? 0.0 : kLeastShareShown * std::ranges::min(scales, {}, &Vec2::y).y},
             view);
    drawKinetic();
    drawPlot({"Potential energy",
              "The work that the forces have stored, summed over all pairs.",
              {lineOfEnergy(&Energy::potential)}},
             view);
}

void drawBodyEnergy(const PlotLog& plotLog, const World& world, const View& view) {
    const std::optional<ParticleId> body = plotLog.samples().back().body;
    const auto index = body ? indexOf(world.particles, *body) : std::nullopt;
    if (!index) {
        paragraph("Select a body, to plot its own energy here.", theme().muted);
        return;
    }
    const std::string title = "Energy of " + excerpt(world.nameAt(*index));
    Plot plot{title,
              "Its motion, its bond to all other bodies, and their sum. Without a mass, it is per unit of mass."};
    const auto add = [&](std::string_view name, auto part, ImU32 color) {
        const auto valueIn = [&](const Entry& sample) {
            return sample.body == body ? std::optional(std::invoke(part, sample.bodyEnergy)) : std::nullopt;
        };
        plot.lines.push_back(lineOf(plotLog, valueIn, color));
        caption(name, color);
        ImGui::SameLine(0.0F, em(1));
    };
    add("Kinetic", &Energy::kinetic, theme().push);
    add("Potential", &Energy::potential, theme().pull);
    add("Total", &Energy::total, theme().text);
    ImGui::NewLine();
    drawPlot(plot, view);
}

void drawMomenta(const PlotLog& plotLog, const Rules& rules, const View& view) {
    const Totals& now = plotLog.samples().back().totals;
    drawPlot({.title = "Momentum",
              .help = "The size of the total momentum, which only drag, walls and asymmetry change.",
              .lines = {lineOf(plotLog, [](const Entry& sample) { return sample.totals.momentum.length(); })},
              .leastSpan = kLeastShareShown * std::sqrt(2.0 * now.mass * now.kineticEnergy)},
             view);
    if (rules.boundary != Boundary::Wrap) {
        drawPlot({.title = "Angular momentum",
                  .help = "About the origin. Positive is anticlockwise.",
                  .lines = {lineOf(plotLog, [](const Entry& sample) { return sample.totals.angularMomentum; })},
                  .showsZero = false,
                  .leastSpan = kLeastShareShown * now.turning},
                 view);
    }
}

} // namespace

bool drawPlots(PlotLog& plotLog, const World& world, const View& view) {
    if (isSky(world.rules)) {
        drawBodyEnergy(plotLog, world, view);
        drawEnergies(plotLog, world, view);
    } else if (world.history.surveys->empty()) {
        drawPlot({"Creatures",
                  "The number of connected, dense clusters.",
                  {lineOf(plotLog, [](const Entry& sample) { return static_cast<double>(sample.creatures); })}},
                 view);
    } else {
        drawEvolution(*world.history.surveys, world.rules.dt, view);
    }
    drawPopulations(plotLog, world.rules, view);
    if (!isSky(world.rules)) {
        drawEnergies(plotLog, world, view);
    }
    drawMomenta(plotLog, world.rules, view);
    return button("Export the data", "Writes the last ten minutes of these plots as a table.", shareOfLine(1));
}

} // namespace corpuscle

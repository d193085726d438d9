#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "io/numbers.hpp"
#include "io/painter.hpp"
#include "io/png.hpp"
#include "io/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <memory>

namespace corpuscle {
namespace {

struct RunOptions {
    WorldOptions world;
    std::uint64_t steps = 0;
    std::string csv;
    std::string stats;
    std::uint64_t statsEvery = 1;
    std::string png;
    int width = 1024;
    int height = 1024;
};

void readSize(const std::string& text, RunOptions& options) {
    const std::size_t cross = text.find_first_of("xX");
    options.width = static_cast<int>(readWholeArgument("the width in --size", text.substr(0, cross), 1, kMaxImageSide));
    options.height =
        static_cast<int>(readWholeArgument("the height in --size", text.substr(cross + 1), 1, kMaxImageSide));
}

void runWorld(const RunOptions& options) {
    requireWorld(options.world);
    Document document = openWorldWithNotes(options.world);
    Simulation simulation(std::move(document.world), options.world.threads);
    const World& world = simulation.world();
    std::optional<TextOutput> stats;
    if (!options.stats.empty()) {
        stats.emplace(options.stats).write(statsHeader(world.rules) + statsRow(world));
    }
    {
        ProgressBar progress(options.steps, "steps");
        for (std::uint64_t done = 1; done <= options.steps; ++done) {
            simulation.step();
            if (stats && (done % options.statsEvery == 0 || done == options.steps)) {
                stats->write(statsRow(world));
            }
            progress.show(done);
        }
    }
    if (stats) {
        stats->commit();
    }
    if (!options.png.empty()) {
        savePng(options.png, paintWorld(world, document.scene.view, options.width, options.height));
    }
    if (!options.csv.empty()) {
        TextOutput csv(options.csv);
        writeParticleCsv(world, csv.sink());
        csv.commit();
    }
}

} // namespace

void addRunCommand(CLI::App& app) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App& command =
        addCommand(app, "run", "Step a world, and write what became of it", [options] { runWorld(*options); });
    addWorldOptions(command, options->world);
    addWhole(command, {"--steps", "N", "How many steps to take, which may be 0", true}, options->steps, 0, kMaxSeed);
    addText(command, {"--csv", "FILE", "Write the final particles, with - for standard output"}, options->csv);
    addText(command, {"--stats", "FILE.csv", "Write populations, kinetic energy and momentum over time"},
            options->stats);
    addWhole(command, {"--stats-every", "N", "The steps from one row of --stats to the next (default 1)"},
             options->statsEvery, 1, kMaxSeed);
    addText(command, {"--png", "FILE", "Write a picture of the final world"}, options->png);
    addOption(command, {"--size", "WxH", "The picture's size in pixels (default 1024x1024)"},
              [options](const std::string& text) { readSize(text, *options); });
}

} // namespace corpuscle

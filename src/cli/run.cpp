#include "bench/simd_target.hpp"
#include "cli/commands.hpp"
#include "cli/run_outputs.hpp"
#include "model/failure.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

namespace corpuscle {
namespace {

struct RunOptions {
    WorldOptions world;
    std::uint64_t steps = 0;
    OutputOptions outputs;
    DeviceOption device;
    std::string simd;
};

/// Returns why it stopped early, if it did.
std::optional<std::string> takeSteps(Stepper& stepper, std::uint64_t steps, RunOutputs& outputs) {
    ProgressBar progress(steps, "steps");
    return failureOf([&] {
        outputs.record(stepper, 0);
        for (std::uint64_t done = 1; done <= steps; ++done) {
            unlessInterrupted([&] { stepper.step(); });
            noteFailureOf(stepper);
            outputs.record(stepper, done);
            progress.show(done);
        }
    });
}

void runWorld(const RunOptions& options) {
    requireWorld(options.world);
    checkOutputs(options.world, options.outputs);
    if (!options.simd.empty()) {
        useSimdTarget(options.simd);
    }
    WorldFile document = openWorldWithNotes(options.world);
    std::shared_ptr<Device> device = openDeviceWithNote(options.device, document.world);
    const InterruptGuard guard;
    std::optional<std::string> cause = travel(document, options.world.threads);
    RunOutputs outputs(options.outputs, document, options.world.threads);
    {
        Stepper stepper(std::move(document.world), options.world.threads);
        stepper.useDevice(std::move(device));
        const auto stopped = takeSteps(stepper, cause ? 0 : options.steps, outputs);
        cause = cause ? cause : stopped;
        document.world = std::move(stepper.change()); // Its scratch goes, which leaves memory for saving.
        noteFailureOf(stepper);
    }
    // However the run ended, the world is at its last good state, and that is worth keeping.
    std::vector<std::string> failures = outputs.finish(document.world);
    if (cause) {
        failures.insert(failures.begin(), fmt::format("the run stopped at step {}: {}", document.world.step, *cause));
    }
    if (!failures.empty()) {
        throw Error(fmt::format("{}", fmt::join(failures, "; ")));
    }
}

} // namespace

void addRunCommand(CLI::App& app) {
    const auto options = std::make_shared<RunOptions>();
    OutputOptions& outputs = options->outputs;
    CLI::App& command =
        addCommand(app, "run", "Step a world, and write what became of it", [options] { runWorld(*options); });
    addWorldOptions(command, options->world);
    addDeviceOption(command, options->device);
    addText(command, kSimdOption, options->simd);
    addWhole(command, {"--steps", "N", "How many steps to take, which may be 0", true}, options->steps, 0, kMaxSeed);
    addText(command, {"--csv", "FILE", "Write the final particles, with - for standard output"}, outputs.csv);
    addText(command, {"--stats", "FILE.csv", "Write populations, kinetic energy and momentum over time"},
            outputs.stats);
    addWhole(command, {"--stats-every", "N", "The steps from one row of --stats to the next (default 1)"},
             outputs.statsEvery, 1, kMaxSeed);
    addFlag(command, "--energy", "Add potential energy, total energy and angular momentum to --stats",
            outputs.hasEnergy);
    addText(command,
            {"--creatures", "FILE.csv", "Write the ancestry, birth and end of every creature of the life cycle"},
            outputs.creatures);
    addText(command, {"--history", "FILE.csv", "Write the events of a living world since its start"}, outputs.history);
    addText(command, {"--species", "FILE.csv", "Write its named families"}, outputs.species);
    addText(command, {"--guide", "FILE.html", "Write its field guide, as one page that loads nothing"}, outputs.guide);
    addText(command, {"--save", "FILE.corpuscle", "Write a snapshot, from which the run can go on"}, outputs.snapshot);
    addText(command, {"--png", "FILE", "Write a picture of the final world, which carries that world"}, outputs.png);
    addText(command, {"--video", "FILE", "Write the run as .mp4, .webm or .gif, at the scene's pace"}, outputs.video);
    addOption(command,
              {"--size", "WxH",
               fmt::format("The size of the picture and the video in pixels (default {}x{})", outputs.size.width,
                           outputs.size.height)},
              [&outputs](const std::string& text) { outputs.size = readSizeArgument(text); });
    addWhole(command, {"--fps", "N", fmt::format("The video's frames a second (default {})", outputs.framesPerSecond)},
             outputs.framesPerSecond, 1, kMaxFramesPerSecond);
    addFlag(command, "--loop", "Make the video a seamless loop, whose last second fades into its start", outputs.loops);
}

} // namespace corpuscle

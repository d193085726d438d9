#include "cli/commands.hpp"
#include "cli/console.hpp"

#include <memory>

namespace corpuscle {
namespace {

struct ForcesOptions {
    WorldOptions world;
    std::string csv;
    DeviceOption device;
};

void writeForces(const ForcesOptions& options) {
    requireWorld(options.world);
    checkOutputFiles(options.world, {{"--csv", options.csv, OutputFile::Kind::Text}});
    WorldFile document = openWorldWithNotes(options.world);
    std::shared_ptr<Device> device = openDeviceWithNote(options.device, document.world);
    if (const auto cause = travel(document, options.world.threads)) {
        throw Error(*cause);
    }
    Stepper stepper(std::move(document.world), options.world.threads);
    stepper.useDevice(std::move(device));
    TextOutput output(options.csv);
    const Forces forces = stepper.forces();
    noteFailureOf(stepper);
    writeForceCsv(stepper.world(), forces, output.sink());
    output.commit();
}

} // namespace

void addForcesCommand(CLI::App& app) {
    const auto options = std::make_shared<ForcesOptions>();
    CLI::App& command =
        addCommand(app, "forces", "Write the force on each particle: pair law plus gravity, without drag",
                   [options] { writeForces(*options); });
    addWorldOptions(command, options->world);
    addDeviceOption(command, options->device);
    addText(command, {"--csv", "FILE", "The table id,fx,fy to write, or - for standard output", true}, options->csv);
}

} // namespace corpuscle

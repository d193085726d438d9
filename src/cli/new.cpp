#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "sharing/share_line.hpp"

#include <memory>

namespace corpuscle {
namespace {

struct NewOptions {
    WorldOptions world;
    std::string output;
    bool asShareLine = false;
    std::optional<std::uint64_t> moment;
};

void writeScene(const NewOptions& options) {
    if (options.moment && !options.asShareLine) {
        throw UsageError("--step needs --share, since only a share line can name a step");
    }
    checkOutputFiles(options.world, {{"-o", options.output, OutputFile::Kind::Text}});
    WorldFile document = openWorldWithNotes(options.world);
    const std::uint64_t moment = options.asShareLine ? options.moment.value_or(document.moment) : 0;
    document.moment = moment;
    writeText(options.output,
              options.asShareLine ? encodeWorldFile(document, Form::ShareLine) + "\n" : formatScene(document.scene()));
    if (const std::string caveat = caveatToSharing(document.world.rules); moment > 0 && !caveat.empty()) {
        printNote(caveat);
    }
    if (!isAsSpawned(document.world, document.origin.seed) || (document.edits && !options.asShareLine)) {
        printNote("a scene holds the rules but not the particles: to keep those, use run --steps 0 --save");
    }
}

} // namespace

void addNewCommand(CLI::App& app) {
    const auto options = std::make_shared<NewOptions>();
    CLI::App& command = addCommand(app, "new", "Write a scene: from a recipe, or converted from any file",
                                   [options] { writeScene(*options); });
    addWorldOptions(command, options->world);
    addText(command, {"-o,--output", "SCENE.toml", "The scene to write, or - for standard output", true},
            options->output);
    addFlag(command, "--share", "Write the scene as a share line in place of TOML", options->asShareLine);
    addWhole(command, {"--step", "N", "The step to which the share line carries whoever opens it"}, options->moment, 0,
             kLatestMoment);
}

} // namespace corpuscle

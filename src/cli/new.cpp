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
};

void writeScene(const NewOptions& options) {
    const Document document = openWorldWithNotes(options.world);
    writeText(options.output, options.asShareLine ? shareLine(document.scene()) + "\n" : formatScene(document.scene()));
    if (document.world != spawnWorld(document.world.rules, document.origin.seed)) {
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
}

} // namespace corpuscle

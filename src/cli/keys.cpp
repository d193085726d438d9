#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "scenes/scene_keys.hpp"

namespace corpuscle {

void addKeysCommand(CLI::App& app) {
    addCommand(app, "keys", "List the keys of a scene file and of --set, as Markdown",
               [] { writeText(std::string(kStandardOutput), sceneKeyTables()); });
}

} // namespace corpuscle

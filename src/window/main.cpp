#include "app/actions.hpp"
#include "options/world_options.hpp"
#include "text/numbers.hpp"
#include "window/main_loop.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

struct WindowOptions {
    WorldOptions world;
    LoopOptions loop;
    std::optional<glm::ivec2> size;
    std::optional<float> scale;
    bool tours = false;
    std::optional<DeviceChoice> device;
};

float readScale(const std::string& text) {
    const auto scale = parseReal<float>(text);
    if (!scale || *scale < 0.5F || *scale > 4.0F) {
        throw UsageError(fmt::format("--scale is \"{}\", but must be from 0.5 to 4", text));
    }
    return *scale;
}

void declareWindowOptions(CLI::App& command, WindowOptions& options) {
    addWorldOptions(command, options.world);
    addDeviceOption(command, options.device);
    addFlag(command, "--tour", "Start as a screensaver, which shows one good world after another", options.tours);
    addWhole(command, {"--frames", "N", "Quit after this many frames"}, options.loop.frames, 0, kMaxSeed);
    addText(command, {"--screenshot", "FILE.png", "Write the last frame, with its panels, on quitting"},
            options.loop.screenshot);
    addText(command,
            {"--controls", "FILE", "Keep a list of the controls and their places, for scripts that click them"},
            options.loop.controls);
    addOption(command,
              {"--size", "WxH",
               fmt::format("The window's size (default {}x{} at the screen's scale)", kUsualWindowSize.x,
                           kUsualWindowSize.y)},
              [&options](const std::string& text) {
                  const PixelSize size = readSizeArgument(text, {kLeastWindowSize.x, kLeastWindowSize.y});
                  options.size = {size.width, size.height};
              });
    addOption(command, {"--scale", "FACTOR", "The size of the panels (default: as the screen asks)"},
              [&options](const std::string& text) { options.scale = readScale(text); });
}

/// What must not be lost happens however the loop ends, while the window's parts are still there.
void closeDown(App& app) {
    app.close();
    for (const Notices::Posted& posted : app.notices.posted()) {
        printToStandardError("corpuscle: " + posted.notice.text + "\n");
    }
}

void runWindow(const WindowOptions& options) {
    Document start = openWorld(options.world);
    if (!options.loop.screenshot.empty()) {
        checkWritable(options.loop.screenshot);
    }
    keepFreedMemory();
    Window window(options.size);
    leaveConsole();
    Gui gui(window, options.scale);
    App app(window, {userDataFolder(), userSettingsFolder()}, std::move(start), options.world.threads);
    app.documents.offersResume = !options.world.isGiven() && !app.documents.earlierAutosaves().empty();
    app.preferences.device = options.device.value_or(app.preferences.device);
    if (options.tours) {
        app.perform(Action::Tour);
    }
    try {
        runMainLoop(app, window, gui, options.world.threads, options.loop);
    } catch (...) {
        closeDown(app);
        throw;
    }
    closeDown(app);
}

} // namespace
} // namespace corpuscle

int main(int argc, char** argv) {
    using namespace corpuscle;
    WindowOptions options;
    return runProgram(
        "corpuscle",
        fmt::format("A particle-life sandbox. Press {} in the window for its keys.", infoOf(Action::Help).keys()), argc,
        argv, [&](CLI::App& command) { declareWindowOptions(command, options); }, [&] { runWindow(options); });
}

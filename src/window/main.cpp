#include "app/actions.hpp"
#include "options/device_option.hpp"
#include "options/output_files.hpp"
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
    DeviceOption device;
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
void closeDown(App& app, const WindowOptions& options, DeviceChoice remembered) {
    if (app.preferences.device == options.device.choice) { // --device holds for one start.
        app.preferences.device = remembered;
    }
    app.close();
    for (const Notices::Posted& posted : app.notices.posted()) {
        printToStandardError("corpuscle: " + posted.notice.text + "\n");
    }
}

void runWindow(const WindowOptions& options) {
    checkOutputFiles(options.world, {{"--screenshot", options.loop.screenshot}, {"--controls", options.loop.controls}});
    WorldFile start = openWorld(options.world);
    keepFreedMemory();
    Window window(options.size);
    leaveConsole();
    Gui gui(window, options.scale);
    App app(window, {userDataFolder(), userSettingsFolder()}, std::move(start), options.world.threads);
    app.documents.offersResume = !options.world.isGiven() && !app.documents.earlierAutosaves().empty();
    const DeviceChoice remembered = app.preferences.device;
    app.preferences.device = options.device.choice.value_or(remembered);
    app.devices.driver = options.device.driver;
    if (options.tours) {
        app.perform(Action::Tour);
    }
    try {
        runMainLoop(app, window, gui, options.world.threads, options.loop);
    } catch (...) {
        closeDown(app, options, remembered);
        throw;
    }
    closeDown(app, options, remembered);
}

} // namespace
} // namespace corpuscle

#ifdef _WIN32
// The drivers of a laptop with two cards give the faster one to a program that exports these.
extern "C" {
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;
}
#endif

int main(int argc, char** argv) {
    using namespace corpuscle;
    WindowOptions options;
    return runProgram(
        "corpuscle",
        fmt::format("A particle-life sandbox. Press {} in the window for its keys.", infoOf(Action::Help).keys()), argc,
        argv, [&](CLI::App& command) { declareWindowOptions(command, options); }, [&] { runWindow(options); });
}

#include "window/main_loop.hpp"

#include "formats/picture.hpp"
#include "platform/files.hpp"
#include "ui/layout.hpp"

#include <fmt/core.h>

#include <utility>

namespace corpuscle {
namespace {

/// After an input, frames go on until its tooltip has had time to show.
constexpr double kAfterglowSeconds = kTooltipDelay + 0.25;

/// Even an idle loop turns this often, for autosave and for signals.
constexpr double kIdleSeconds = 0.5;

/// Frames a second at which a software driver leaves room for a search, while the user does nothing.
constexpr double kYieldingRate = 15.0;

class MainLoop {
public:
    MainLoop(App& app, Window& window, Gui& gui, int threads)
        : app_(app), window_(window), gui_(gui), layout_(app, threads, hasSoftwareRenderer_) {}

    /// Waits for the next frame's time or for something to show, and returns whether it drew.
    bool turn(bool mustDraw) {
        const bool yields = isYielding() && !isInAfterglow();
        std::this_thread::sleep_until(drawnAt_ +
                                      std::chrono::duration<double>(0.97 / (yields ? kYieldingRate : refreshRate_)));
        const Input input = window_.waitForInput(mustDraw || isAnimating() ? 0.0 : kIdleSeconds);
        isMinimised_ = window_.isMinimised();
        const bool hasNews = app_.update(isMinimised_);
        if (app_.notices.update() || input.isAny) { // A notice's pane takes a few frames to find its size.
            inputAt_ = Clock::now();
        }
        if (isMinimised_ || !(mustDraw || hasNews || isAnimating())) {
            return false;
        }
        draw(input);
        return true;
    }

    void countFrame() {
        ++framesCounted_;
        if (const double seconds = secondsBetween(countingSince_, Clock::now()); seconds >= 1.0) {
            layout_.framesPerSecond = std::exchange(framesCounted_, 0) / seconds;
            countingSince_ = Clock::now();
        }
    }

private:
    bool isInAfterglow() const { return secondsBetween(inputAt_, Clock::now()) < kAfterglowSeconds; }
    bool isYielding() const { return hasSoftwareRenderer_ && app_.dialog == Dialog::Discover; }

    bool isAnimating() const {
        return !isMinimised_ && (isInAfterglow() || app_.rig.isMoving() || app_.editor.lag() > 0.0 ||
                                 ImGui::IsAnyItemActive() || app_.dialog == Dialog::Discover || app_.tour);
    }

    void draw(const Input& input) {
        const double seconds = secondsBetween(std::exchange(drawnAt_, Clock::now()), Clock::now());
        gui_.beginFrame(input, app_.preferences.theme == ThemeChoice::Light);
        for (const std::filesystem::path& path : input.drops) {
            app_.openDropped(path);
        }
        const WorldArea area = layout_.draw(input.keys, window_.pixelsPerPoint(), seconds);
        if (!app_.notices.guard([&] { drawWorld(layout_.shot(), area); }) && !app_.playback.isPaused()) {
            app_.playback.setPaused(true);
        }
        Gui::endFrame();
        window_.setTitle(fmt::format("{}{} - Corpuscle", originOf(app_.editor.scene()).title(),
                                     app_.playback.isPaused() ? " (paused)" : ""));
    }

    void drawWorld(const Shot& shot, const WorldArea& area) {
        // The panels that are not over the world have no ground of their own, which spares a software driver a pass.
        Viewport{.size = window_.pixels()}.bind();
        const ImVec4 ground = ImGui::ColorConvertU32ToFloat4(theme().panel);
        glClearColor(ground.x, ground.y, ground.z, 1.0F);
        glClear(GL_COLOR_BUFFER_BIT);
        if (isYielding()) {
            return; // The dialog hides nearly all of the world.
        }
        const ImVec2 corner =
            ImVec2(area.box.min.x, ImGui::GetIO().DisplaySize.y - area.box.max.y) * area.pixelsPerPoint;
        canvas_.draw(shot, {.corner = {corner.x, corner.y}, .size = {area.pixels().x, area.pixels().y}});
    }

    App& app_;
    Window& window_;
    Gui& gui_;
    bool hasSoftwareRenderer_ = isSoftwareRenderer();
    Layout layout_;
    Canvas canvas_;
    double refreshRate_ = Window::refreshRate();
    Clock::time_point drawnAt_;
    Clock::time_point inputAt_ = Clock::now();
    Clock::time_point countingSince_ = Clock::now();
    int framesCounted_ = 0;
    bool isMinimised_ = false;
};

/// A line "x y name" for each, with its centre in points from the top left corner.
std::string listOfControls() {
    std::string text;
    for (const auto& [name, box] : widgetContext().controls) {
        text += fmt::format("{:.0f} {:.0f} {}\n", box.centre().x, box.centre().y, name);
    }
    return text;
}

} // namespace

void runMainLoop(App& app, Window& window, Gui& gui, int threads, const LoopOptions& options) {
    const InterruptGuard interrupts;
    MainLoop loop(app, window, gui, threads);
    std::string listed;
    for (std::uint64_t frames = 0;;) {
        const bool isClosing = app.isQuitting || window.isClosing() || InterruptGuard::wasInterrupted();
        const bool hasDrawn = loop.turn(options.frames || isClosing);
        if (isClosing || (hasDrawn && ++frames >= options.frames.value_or(UINT64_MAX))) {
            break;
        }
        if (hasDrawn) {
            window.show();
            loop.countFrame();
            if (!options.controls.empty() && listed != listOfControls()) {
                writeFileAtomically(options.controls, listed = listOfControls());
            }
        }
    }
    if (!options.screenshot.empty()) {
        if (auto note = savePicture(options.screenshot, imageOf({.size = window.pixels()}),
                                    app.editor.frame().state->origin, app.editor.view(), app.editor.world())) {
            printToStandardError("corpuscle: " + *note + "\n");
        }
    }
}

} // namespace corpuscle

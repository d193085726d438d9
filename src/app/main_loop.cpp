#include "app/main_loop.hpp"

#include "app/gestures.hpp"
#include "app/panels/panels.hpp"
#include "io/picture.hpp"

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
    MainLoop(App& app, Gui& gui) : app_(app), gui_(gui) {}

    /// Waits for the next frame's time or for something to show, and returns whether it drew.
    bool turn(bool mustDraw) {
        const bool yields = isYielding() && !isInAfterglow();
        std::this_thread::sleep_until(drawnAt_ +
                                      std::chrono::duration<double>(0.97 / (yields ? kYieldingRate : refreshRate_)));
        const Input input = app_.window.waitForInput(mustDraw || isAnimating() ? 0.0 : kIdleSeconds);
        inputAt_ = input.isAny ? Clock::now() : inputAt_;
        const bool hasNews = takeNews();
        isMinimised_ = app_.window.isMinimised();
        holdTime(isMinimised_ || app_.dialogs.holdsTime());
        if (isMinimised_ || !(mustDraw || hasNews || isAnimating())) {
            return false;
        }
        draw(input);
        return true;
    }

    void countFrame() {
        ++framesCounted_;
        if (const double seconds = secondsBetween(countingSince_, Clock::now()); seconds >= 1.0) {
            app_.framesPerSecond = std::exchange(framesCounted_, 0) / seconds;
            countingSince_ = Clock::now();
        }
    }

private:
    bool isInAfterglow() const { return secondsBetween(inputAt_, Clock::now()) < kAfterglowSeconds; }
    bool isYielding() const { return app_.hasSoftwareRenderer && app_.dialogs.isAnimating(); }

    bool isAnimating() const {
        return !isMinimised_ && (isInAfterglow() || app_.rig.isMoving() || app_.lag() > 0.0 ||
                                 ImGui::IsAnyItemActive() || app_.dialogs.isAnimating());
    }

    bool takeNews() {
        const Frame* before = &app_.editor.frame();
        app_.editor.refresh();
        for (Notice& notice : app_.editor.takeNotices()) {
            app_.notices.post(std::move(notice));
        }
        for (const Background::Sequel& sequel : app_.searches.takeSequels()) {
            app_.notices.guard(sequel);
        }
        app_.keepUpWithCreature();
        app_.chronicle.record(app_.editor.frame());
        app_.documents.update();
        if (app_.notices.update()) {
            inputAt_ = Clock::now(); // A pane takes a few frames to find its size.
        }
        const bool isBusy = app_.documents.isBusy();
        return std::exchange(wasBusy_, isBusy) != isBusy || &app_.editor.frame() != before ||
               (app_.recorder && !app_.recorder->isPaused);
    }

    void holdTime(bool holds) {
        if (std::exchange(isHoldingTime_, holds) == holds) {
            return;
        }
        if (holds) {
            wasRunning_ = !app_.isPaused();
        }
        if (wasRunning_) {
            app_.setPaused(holds);
        }
    }

    void draw(const Input& input) {
        const double seconds = secondsBetween(std::exchange(drawnAt_, Clock::now()), Clock::now());
        gui_.beginFrame(input, app_.preferences.theme == ThemeChoice::Light);
        obey(input);

        Stage stage{{{}, ImGui::GetIO().DisplaySize}, app_.window.pixelsPerPoint()};
        app_.highlight.reset();
        if (app_.showsPanels) {
            stage.box.min.x = app_.sidePanel.draw(app_);
            stage.box.max.y = drawTimeBar(app_, stage.box);
        }
        stage.box.max = {std::max(stage.box.max.x, stage.box.min.x + 1.0F), std::max(stage.box.max.y, 1.0F)};
        const double lag = app_.lag();
        app_.rig.update(app_.editor.frame(), app_.editor.view(), stage.pixels(), lag * app_.editor.world().rules.dt,
                        std::min(seconds, 0.05));
        runStage(app_, stage);
        if (app_.showsPanels) {
            drawInspector(app_, stage.box, drawToolbar(app_, stage.box));
        }
        drawNotices(app_, stage.box);
        app_.dialogs.draw(app_);

        Shot shot = app_.shot();
        shot.lag = lag;
        record(shot);
        shot.isOnScreen = true;
        drawWorld(shot, stage);
        Gui::endFrame();
        app_.window.setTitle(
            fmt::format("{}{} - Corpuscle", titleOf(app_.editor.scene()), app_.isPaused() ? " (paused)" : ""));
    }

    void obey(const Input& input) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            app_.editor.beginGesture();
        }
        for (const KeyPress& press : input.keys) {
            obeyKey(app_, press);
        }
        for (const std::filesystem::path& path : input.drops) {
            app_.dialogs.close();
            app_.documents.open(path);
        }
    }

    void record(const Shot& shot) {
        if (app_.recorder && !app_.notices.guard([&] { app_.recorder->update(app_.editor, shot); })) {
            app_.recorder.reset();
            app_.setPaused(false);
        }
    }

    void drawWorld(const Shot& shot, const Stage& stage) {
        // The panels that are not over the world have no ground of their own, which spares a software driver a pass.
        Viewport{.size = app_.window.pixels()}.bind();
        const ImVec4 ground = ImGui::ColorConvertU32ToFloat4(theme().panel);
        glClearColor(ground.x, ground.y, ground.z, 1.0F);
        glClear(GL_COLOR_BUFFER_BIT);
        if (isYielding()) {
            return; // The dialog hides nearly all of the world.
        }
        const ImVec2 corner =
            ImVec2(stage.box.min.x, ImGui::GetIO().DisplaySize.y - stage.box.max.y) * stage.pixelsPerPoint;
        canvas_.draw(shot, {.corner = {corner.x, corner.y}, .size = {stage.pixels().x, stage.pixels().y}});
    }

    App& app_;
    Gui& gui_;
    Canvas canvas_;
    double refreshRate_ = Window::refreshRate();
    Clock::time_point drawnAt_;
    Clock::time_point inputAt_ = Clock::now();
    Clock::time_point countingSince_ = Clock::now();
    int framesCounted_ = 0;
    bool wasBusy_ = false;
    bool isMinimised_ = false;
    bool isHoldingTime_ = false;
    bool wasRunning_ = false; ///< Before time was held.
};

} // namespace

void runMainLoop(App& app, Gui& gui, const LoopOptions& options) {
    const InterruptGuard interrupts;
    MainLoop loop(app, gui);
    for (std::uint64_t frames = 0;;) {
        const bool isClosing = app.window.isClosing() || InterruptGuard::wasInterrupted();
        const bool hasDrawn = loop.turn(options.frames || isClosing);
        if (isClosing || (hasDrawn && ++frames >= options.frames.value_or(UINT64_MAX))) {
            break;
        }
        if (hasDrawn) {
            app.window.show();
            loop.countFrame();
        }
    }
    if (!options.screenshot.empty()) {
        if (auto note = savePicture(options.screenshot, imageOf({.size = app.window.pixels()}), app.editor.shownScene(),
                                    app.editor.world())) {
            fmt::print(stderr, "corpuscle: {}\n", *note);
        }
    }
}

} // namespace corpuscle

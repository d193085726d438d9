#pragma once

#include "app/app.hpp"
#include "support/files.hpp"
#include "support/states.hpp"

namespace corpuscle::test {

struct FakeDesktop final : Desktop {
    void wake() override {}
    std::string clipboard() const override { return text; }
    void setClipboard(const std::string& newText) override { text = newText; }
    bool isFullScreen() const override { return fillsScreen; }
    void toggleFullScreen() override { fillsScreen = !fillsScreen; }
    std::shared_ptr<Device> openGpu(Driver /*driver*/) override {
        return gpu ? gpu : throw DeviceFailure("there is no card");
    }

    std::shared_ptr<Device> gpu;
    std::string text;
    bool fillsScreen = false;
};

/// A paused window's logic, with no display, and with folders of its own.
struct OpenApp {
    static constexpr Vec2 kPixels{800, 400};

    explicit OpenApp(const Scene& scene = sceneOf("colony", 200)) : app(desktop, folders, worldFileOf(scene), 1) {
        app.playback.setPaused(true);
        app.editor.restart(scene); // It may have taken a step before it paused.
        catchUp();
    }

    /// Turns the loop until every edit and job so far has had its effect.
    void catchUp() {
        for (int calmTurns = 0; calmTurns < 2; std::this_thread::yield()) {
            const bool wasBusy = app.documents.isBusy() || app.maker.isSeeking();
            app.update();
            calmTurns = !wasBusy && app.editor.isCaughtUp() && !app.editor.frame().isCatchingUp ? calmTurns + 1 : 0;
        }
        app.aimCamera(kPixels, 100.0);
    }

    void press(int key, int mods = 0) {
        app.obey({key, mods});
        catchUp();
    }

    std::string notices() const {
        std::string all;
        for (const Notices::Posted& posted : app.notices.posted()) {
            all += posted.notice.text + "\n";
        }
        return all;
    }

    const World& world() const { return app.editor.world(); }

    ScratchFolder scratch;
    UserFolders folders{scratch / "data", scratch / "settings"};
    FakeDesktop desktop;
    App app;
};

} // namespace corpuscle::test

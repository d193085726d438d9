#include "support/fake_gpu.hpp"
#include "support/open_app.hpp"

namespace corpuscle::test {
namespace {

/// It asks for a pace that no processor keeps, and a card whose steps do next to nothing beats that.
struct BehindPace : OpenApp {
    BehindPace() {
        desktop.gpu = card;
        app.devices.patience = {};
    }

    void open(std::string_view recipe, bool isPortable) {
        Scene scene = sceneOf(recipe, 6000);
        scene.rules.portable = isPortable;
        scene.view.stepsPerSecond = 100'000;
        app.editor.restart(scene);
        app.editor.catchUp();
        app.playback.setPaused(false);
    }

    template <class Condition>
    void updateUntil(Condition holds) {
        while (!holds()) {
            app.update();
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    bool isOnGpu() const { return app.editor.frame().isOnGpu; }

    std::shared_ptr<FakeGpu> card = std::make_shared<FakeGpu>();
};

} // namespace

TEST_CASE_METHOD(BehindPace, "a faster card takes a world that is behind its pace, until it fails") {
    open("life", false);
    updateUntil([&] { return app.editor.frame().buffers.has_value(); });
    CHECK(isOnGpu());
    card->isLost = true;
    updateUntil([&] { return !isOnGpu() && !app.notices.posted().empty(); });
    CHECK_THAT(app.notices.posted().back().notice.text, mentions("The processor goes on"));
    CHECK(app.preferences.device == DeviceChoice::Automatic);
}

TEST_CASE_METHOD(BehindPace, "for a portable world the card is only offered") {
    open("life", true);
    updateUntil([&] { return !app.notices.posted().empty(); });
    CHECK(app.notices.posted().back().notice.offer == "Use the card");
    CHECK_FALSE(isOnGpu());
    app.notices.accept(app.notices.posted().size() - 1);
    updateUntil([&] { return isOnGpu(); });
    open("colony", true);
    CHECK_FALSE(isOnGpu());
}

TEST_CASE_METHOD(OpenApp, "choosing a card that is not there says so, and goes back to automatic") {
    app.preferences.device = DeviceChoice::Gpu;
    app.update();
    CHECK_THAT(app.notices.posted().back().notice.text, mentions("there is no card"));
    CHECK(app.preferences.device == DeviceChoice::Automatic);
}

} // namespace corpuscle::test

#include "media/painter.hpp"
#include "media/png.hpp"
#include "support/open_app.hpp"

#include <png.h>

#include <numeric>

namespace corpuscle::test {
namespace {

struct Studio : OpenApp {
    Studio() : OpenApp(sceneOf("life", 300)) {
        View& view = app.editor.view();
        view.trails = 0.3;
        view.pictureWidth = 320;
        view.pictureHeight = 200;
        for (int frame = 0; frame < 20; ++frame) {
            app.editor.send(command::Advance{4});
            catchUp();
        }
    }

    std::string print(const char* name) {
        app.aimCamera({640, 400}, 100);
        app.documents.exportPicture(scratch / name, app.shot());
        catchUp();
        return contentOf(scratch / name);
    }
};

std::size_t lightIn(const Image& image) {
    return std::accumulate(image.rgb.begin(), image.rgb.end(), std::size_t{0});
}

} // namespace

TEST_CASE_METHOD(Studio, "a print opens paused, and prints again as it was, with its trails and its size") {
    const Image first = decodePng(print("first.png"));
    app.perform(Action::NewRules);
    app.playback.setPaused(false);
    app.editor.view() = {};
    catchUp();
    app.dialog = Dialog::Open;
    catchUp();
    app.openDropped(scratch / "first.png");
    std::this_thread::sleep_for(std::chrono::milliseconds(100)); // So that it is read before the next frame.
    catchUp();
    catchUp();
    CHECK(app.playback.isPaused());
    CHECK(world().step == 80);
    CHECK(decodePng(print("again.png")) == first);

    const auto lightWith = [&](double View::* member, double value) {
        const double before = std::exchange(app.editor.view().*member, value);
        catchUp();
        const std::size_t light = lightIn(decodePng(print("retouched.png")));
        app.editor.view().*member = before;
        return light;
    };
    CHECK(lightWith(&View::trails, 0) < lightIn(first));
    CHECK(lightWith(&View::trailWidth, 2) > lightIn(first));
    CHECK(lightWith(&View::exposure, 0.5) < lightIn(first));
}

TEST_CASE_METHOD(Studio, "a transparent print looks the same over its background, and has its DPI") {
    const Image solid = decodePng(print("solid.png"));
    app.editor.view().isTransparent = true;
    app.editor.view().pictureDpi = 300;
    const std::string bytes = print("clear.png");
    CHECK(bytes.substr(37, 13) == std::string("pHYs\0\0\x2e\x23\0\0\x2e\x23\1", 13)); // 11,811 in a metre.

    png_image png{.version = PNG_IMAGE_VERSION};
    REQUIRE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0);
    png.format = PNG_FORMAT_RGBA;
    std::vector<std::uint8_t> rgba(solid.rgb.size() / 3 * 4);
    REQUIRE(png_image_finish_read(&png, nullptr, rgba.data(), 0, nullptr) != 0);
    double worst = 0;
    double clearest = 1;
    for (std::size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
        const double alpha = rgba[4 * pixel + 3] / 255.0;
        const double green = std::lerp(1.0 * app.editor.view().background.green, rgba[4 * pixel + 1], alpha);
        worst = std::max(worst, std::abs(green - solid.rgb[3 * pixel + 1]));
        clearest = std::min(clearest, alpha);
    }
    CHECK(worst < 1);
    CHECK(clearest == 0);
}

} // namespace corpuscle::test

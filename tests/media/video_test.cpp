#include "media/png.hpp"
#include "media/video.hpp"
#include "support/files.hpp"

namespace corpuscle::test {
namespace {

Image orangeFrame(int width, int height) {
    Image image{width, height, {}};
    for (int pixel = 0; pixel < width * height; ++pixel) {
        image.rgb.insert(image.rgb.end(), {240, 120, 30});
    }
    return image;
}

} // namespace

TEST_CASE("a video has its frames, its size and its colours", "[ffmpeg]") {
    const auto [name, probed] = GENERATE(table<std::string, std::string>(
        {{"a.mp4", "h264,34,22,5"}, {"-y $(b); %Path% Пруд.WebM", "vp9,34,22,5"}, {"100%d.gif", "gif,33,21,5"}}));
    const ScratchFolder folder;
    VideoWriter video(folder / name, {{33, 21}, 25});
    for (int frame = 0; frame < 5; ++frame) {
        video.addFrame(orangeFrame(33, 21));
    }
    video.finish();
    CHECK(folder.files() == 1);
    std::filesystem::rename(folder / name, folder / "video");
    CHECK_THAT(probeVideo(folder / "video"), mentions(probed));

    REQUIRE(runTool({"ffmpeg", "-i", folder / "video", "-frames:v", "1", folder / "first.png"}).succeeded);
    const Image first = loadPng(folder / "first.png");
    CHECK(first.rgb[0] == Approx(240).margin(6));
    CHECK(first.rgb[1] == Approx(120).margin(6));
    CHECK(first.rgb[2] == Approx(30).margin(6));
}

TEST_CASE("a video that is not finished leaves the earlier file whole") {
    const ScratchFolder folder;
    writeFileAtomically(folder / "a.mp4", "old");
    {
        VideoWriter video(folder / "a.mp4", {{16, 16}});
        CHECK_THROWS_WITH(video.finish(), mentions("no frames"));
        CHECK_THROWS_WITH(video.addFrame(orangeFrame(8, 8)), mentions("8 x 8"));
        video.addFrame(orangeFrame(16, 16));
    }
    CHECK_THROWS_WITH(VideoWriter(folder / "a.avi", {{16, 16}}), mentions(".mp4, .webm or .gif"));
    CHECK(contentOf(folder / "a.mp4") == "old");
    CHECK(folder.files() == 1);
}

TEST_CASE("at a loop's join, what ends has gone before what begins is seen, and what stays is steady") {
    std::vector<std::vector<std::uint8_t>> frames;
    const auto write = [&](const Image& frame) { frames.push_back(frame.rgb); };
    Loop loop(20);
    for (int frame = 0; frame < 60; ++frame) {
        loop.add({1, 1, frame < 30 ? std::vector<std::uint8_t>{200, 0, 90} : std::vector<std::uint8_t>{0, 200, 90}},
                 write);
    }
    loop.finish(write);
    REQUIRE(frames.size() == 40);
    CHECK(frames.back() == frames.front());
    for (std::size_t frame = 20; frame < frames.size(); ++frame) {
        CHECK(std::min(frames[frame][0], frames[frame][1]) == 0);
        CHECK(frames[frame][2] == 90);
        CHECK(std::abs(frames[frame][0] - frames[frame - 1][0]) < 50);
        CHECK(std::abs(frames[frame][1] - frames[frame - 1][1]) < 50);
    }
}

} // namespace corpuscle::test

#include "media/video.hpp"

#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <vector>

namespace corpuscle {
namespace {

using Arguments = std::vector<std::string>;

constexpr const char* kMp4Encoder = "libx264";
constexpr const char* kWebmEncoder = "libvpx-vp9";

Arguments encoderArguments(const std::filesystem::path& path, int framesPerSecond) {
    const std::string ending = lowercase(path.extension().string());
    if (ending == ".gif") {
        // Browsers slow down a GIF of over 50 frames a second. One palette for all would hold every frame in memory.
        return {"-vf",
                fmt::format("fps={},split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer",
                            std::min(framesPerSecond, 50)),
                "-f", "gif"};
    }
    // Players want even sides and 4:2:0, and guess the colours wrongly unless they are told.
    Arguments arguments{"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
                               "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"};
    if (ending == ".mp4") {
        arguments.insert(arguments.end(),
                         {"-c:v", kMp4Encoder, "-crf", "18", "-preset", "veryfast", "-movflags", "+faststart"});
    } else if (ending == ".webm") {
        arguments.insert(arguments.end(),
                         {"-c:v", kWebmEncoder, "-crf", "24", "-b:v", "0", "-deadline", "realtime", "-cpu-used", "6"});
    } else {
        throw Error(fmt::format("cannot write {}: a video's name must end in .mp4, .webm or .gif", path.string()));
    }
    arguments.insert(arguments.end(), {"-f", ending.substr(1)});
    return arguments;
}

ChildProcess startFfmpeg(const std::filesystem::path& path, const std::filesystem::path& draft,
                         const VideoFormat& format) {
    const auto [width, height] = format.size;
    const int framesPerSecond = format.framesPerSecond;
    checkImageSize(width, height);
    if (framesPerSecond < 1 || framesPerSecond > kMaxFramesPerSecond) {
        throw Error(
            fmt::format("a video cannot have {} frames a second: use 1 to {}", framesPerSecond, kMaxFramesPerSecond));
    }
    Arguments arguments{"ffmpeg", "-loglevel", "error", "-xerror", "-y", "-f", "rawvideo", "-pixel_format", "rgb24"};
    arguments.insert(arguments.end(), {"-video_size", fmt::format("{}x{}", width, height), "-framerate",
                                       std::to_string(framesPerSecond), "-i", "pipe:0"});
    std::ranges::move(encoderArguments(path, framesPerSecond), std::back_inserter(arguments));
    arguments.push_back("file:" + draft.string()); // So that no name is taken for an option or an address.
    try {
        return ChildProcess(arguments);
    } catch (const std::system_error& error) {
        throw Error(fmt::format("cannot write {}: video needs the ffmpeg program, which {}", path.string(),
                                error.code() == std::errc::no_such_file_or_directory
                                    ? "is not installed or not on the PATH"
                                    : "did not start: " + error.code().message()));
    }
}

} // namespace

VideoWriter::VideoWriter(const std::filesystem::path& path, const VideoFormat& format)
    : path_(path), format_(format), file_(path), ffmpeg_(startFfmpeg(path, file_.draftPath(), format)) {}

void VideoWriter::fail(const ChildProcess::Outcome& outcome) const {
    const std::string_view said = trimmed(outcome.output);
    // An ffmpeg that lacks an encoder may first stumble over an option that only that encoder has.
    if (said.find("Unknown encoder") != std::string_view::npos ||
        said.find("Unrecognized option") != std::string_view::npos) {
        const bool isMp4 = lowercase(path_.extension().string()) == ".mp4";
        throw Error(fmt::format("cannot write {}: this ffmpeg lacks the encoder {}: end the name in {} or .gif, or "
                                "install an ffmpeg that has it",
                                path_.string(), isMp4 ? kMp4Encoder : kWebmEncoder, isMp4 ? ".webm" : ".mp4"));
    }
    throw Error(fmt::format("cannot write {}: ffmpeg failed: {}", path_.string(), said.substr(0, said.find('\n'))));
}

void VideoWriter::addFrame(const Image& image) {
    checkImage(image);
    if (PixelSize{image.width, image.height} != format_.size) {
        throw Error(fmt::format("cannot write {}: a frame is {} x {} pixels, but the video is {} x {}", path_.string(),
                                image.width, image.height, format_.size.width, format_.size.height));
    }
    loop_.add(image, [this](const Image& frame) { write(frame); });
}

void VideoWriter::write(const Image& image) {
    if (!ffmpeg_.write({reinterpret_cast<const char*>(image.rgb.data()), image.rgb.size()})) {
        fail(ffmpeg_.wait());
    }
    hasFrames_ = true;
}

void VideoWriter::finish() {
    loop_.finish([this](const Image& frame) { write(frame); });
    if (!hasFrames_) {
        throw Error(fmt::format("cannot write {}: the video has no frames", path_.string()));
    }
    if (const ChildProcess::Outcome outcome = ffmpeg_.wait(); !outcome.succeeded) {
        fail(outcome);
    }
    if (std::error_code isStream; std::filesystem::file_size(file_.draftPath(), isStream) == 0) {
        fail({false, "it wrote nothing"});
    }
    file_.commit();
}

} // namespace corpuscle

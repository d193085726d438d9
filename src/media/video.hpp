#pragma once

#include "media/loop.hpp"
#include "platform/files.hpp"
#include "view/image.hpp"

#include <filesystem>

namespace corpuscle {

inline constexpr int kUsualFramesPerSecond = 30;
inline constexpr int kMaxFramesPerSecond = 240;

struct VideoFormat {
    PixelSize size;
    int framesPerSecond = kUsualFramesPerSecond;
    bool loops = false;
};

/// Encodes a video with the ffmpeg program. The file's ending picks the format: .mp4, .webm or .gif.
/// Each member throws Error if ffmpeg is missing or fails. An earlier file stays whole until `finish` succeeds.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, const VideoFormat& format);

    /// By how many frames the video will be shorter than what it is given.
    std::size_t lostFrames() const {
        return format_.loops ? Loop::fadeFrames(format_.size, format_.framesPerSecond) : 0;
    }

    /// The image has the video's size. It waits while ffmpeg is behind.
    void addFrame(const Image& image);

    /// Waits for ffmpeg, and puts the file in place. Without this call, nothing is written.
    void finish();

private:
    void write(const Image& image);
    [[noreturn]] void fail(const ChildProcess::Outcome& outcome) const;

    std::filesystem::path path_;
    VideoFormat format_;
    bool hasFrames_ = false;
    AtomicFile file_;
    ChildProcess ffmpeg_;
    Loop loop_{lostFrames()};
};

} // namespace corpuscle

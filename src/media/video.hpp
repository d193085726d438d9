#pragma once

#include "platform/files.hpp"
#include "view/image.hpp"

#include <filesystem>

namespace corpuscle {

inline constexpr int kUsualFramesPerSecond = 30;
inline constexpr int kMaxFramesPerSecond = 240;

/// Encodes a video with the ffmpeg program. The file's ending picks the format: .mp4, .webm or .gif.
/// Each member throws Error if ffmpeg is missing or fails. An earlier file stays whole until `finish` succeeds.
class VideoWriter {
public:
    VideoWriter(const std::filesystem::path& path, int width, int height, int framesPerSecond);

    /// The image has the video's size. It waits while ffmpeg is behind.
    void addFrame(const Image& image);

    /// Waits for ffmpeg, and puts the file in place. Without this call, nothing is written.
    void finish();

private:
    [[noreturn]] void fail(const ChildProcess::Outcome& outcome) const;

    std::filesystem::path path_;
    int width_;
    int height_;
    bool hasFrames_ = false;
    AtomicFile file_;
    ChildProcess ffmpeg_;
};

} // namespace corpuscle

#pragma once

#include "app/background.hpp"
#include "app/notices.hpp"
#include "media/video.hpp"

namespace corpuscle {

/// Draws the shown world, `lag` steps behind its present.
using Photographer = std::function<Image(PixelSize size, double lag)>;

/// Records a video. It steps the world itself, one frame's worth at a time, so a slow machine makes a smooth video.
class Recorder {
public:
    /// Throws Error if ffmpeg cannot be started.
    Recorder(std::filesystem::path path, PixelSize size, int framesPerSecond, Editor& editor,
             std::function<void()> wake);

    /// Takes a frame if the world has got there. Throws Error if ffmpeg has failed.
    void update(Editor& editor, const Photographer& photograph);

    /// Completes the file, and gives the world back its own pace. Throws Error.
    Notice finish(Editor& editor);

    double seconds() const { return static_cast<double>(frames_) / framesPerSecond_; }

    bool isPaused = false;

private:
    void throwIfFailed();

    std::filesystem::path path_;
    PixelSize size_;
    int framesPerSecond_;

    std::size_t frames_ = 0;
    std::uint64_t awaited_ = 0; ///< The command that takes the world to the next frame.
    double stepsAhead_ = 0.0;   ///< How far the world is past the next frame's moment.
    VideoWriter writer_;
    Background encoder_;
};

} // namespace corpuscle

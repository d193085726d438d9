#pragma once

#include "app/background.hpp"
#include "media/video.hpp"
#include "play/notices.hpp"
#include "view/shot.hpp"

namespace corpuscle {

struct Recording {
    std::filesystem::path path;
    VideoFormat format;
    double seconds = 0.0; ///< 0: until it is stopped.
};

/// Records a video. It steps the world itself, one frame's worth at a time, so a slow machine makes a smooth video.
class Recorder {
public:
    /// Throws Error if ffmpeg cannot be started.
    Recorder(Recording recording, Editor& editor, std::function<void()> wake);

    /// Takes a frame if the world has got there. `shown` is the window's picture. Throws Error if ffmpeg has failed.
    void update(Editor& editor, const Shot& shown);

    bool isComplete() const { return recording_.seconds > 0.0 && seconds() >= recording_.seconds; }

    /// Completes the file. Throws Error.
    Notice finish();

    double seconds() const;

    bool isPaused = false;

private:
    void throwIfFailed();

    Recording recording_;

    std::size_t frames_ = 0;
    std::uint64_t awaited_ = 0; ///< The command that takes the world to the next frame.
    double stepsAhead_ = 0.0;   ///< How far the world is past the next frame's moment.
    VideoWriter writer_;
    Background encoder_;
};

} // namespace corpuscle

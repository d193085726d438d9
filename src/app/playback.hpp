#pragma once

#include "app/recorder.hpp"

namespace corpuscle {

/// Whether time runs. During a recording, the recorder steps the world in place of the clock.
class Playback {
public:
    Playback(Editor& editor, Notices& notices, std::function<void()> wake)
        : editor_(editor), notices_(notices), wake_(std::move(wake)) {}

    bool isPaused() const { return recorder_ ? recorder_->isPaused : editor_.isPaused(); }
    void setPaused(bool isPaused);

    /// At full speed, or back at its pace. A recording keeps its own.
    void setHurrying(bool isHurrying);

    /// Pauses while `holds`, and then goes on as before.
    void hold(bool holds);

    /// Pauses, and goes on or back by this many ticks. It stays within the timeline.
    void skip(double ticks);

    /// Throws Error if ffmpeg cannot be started.
    void startRecording(Recording recording);
    void stopRecording();
    const Recorder* recorder() const { return recorder_.get(); }

    /// Call it in every frame. A failure ends the recording, and becomes a notice.
    void record(const Shot& shown);

private:
    Editor& editor_;
    Notices& notices_;
    std::function<void()> wake_;
    std::unique_ptr<Recorder> recorder_;
    bool isHeld_ = false;
    bool wasRunning_ = false; ///< Before it was held.
};

} // namespace corpuscle

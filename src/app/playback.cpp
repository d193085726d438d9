#include "app/playback.hpp"

#include <utility>

namespace corpuscle {

void Playback::setPaused(bool isPaused) {
    if (recorder_) {
        recorder_->isPaused = isPaused;
    } else {
        editor_.setPaused(isPaused);
    }
}

void Playback::hold(bool holds) {
    if (std::exchange(isHeld_, holds) == holds) {
        return;
    }
    wasRunning_ = holds ? !isPaused() : wasRunning_;
    if (wasRunning_) {
        setPaused(holds);
    }
}

double Playback::lag() const {
    const Frame& frame = editor_.frame();
    return frame.isPaused ? 0.0
                          : lagBehindStep(secondsBetween(frame.steppedAt, Clock::now()), editor_.view().stepsPerSecond);
}

void Playback::startRecording(const std::filesystem::path& path, PixelSize size, int framesPerSecond) {
    recorder_ = std::make_unique<Recorder>(path, size, framesPerSecond, editor_, wake_);
}

void Playback::stopRecording() {
    if (const std::unique_ptr<Recorder> finished = std::move(recorder_)) {
        notices_.guard([&] { notices_.post(finished->finish(editor_)); });
    }
}

void Playback::record(const Photographer& photograph) {
    if (recorder_ && !notices_.guard([&] { recorder_->update(editor_, photograph); })) {
        recorder_.reset();
        setPaused(false);
    }
}

} // namespace corpuscle

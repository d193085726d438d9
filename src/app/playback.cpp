#include "app/playback.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace corpuscle {

void Playback::setPaused(bool isPaused) {
    if (recorder_) {
        recorder_->isPaused = isPaused;
    } else {
        editor_.setPaused(isPaused);
    }
}

void Playback::setHurrying(bool isHurrying) {
    setPaused(false);
    if (isHurrying && !recorder_) {
        editor_.send(command::Hurry{});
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

void Playback::skip(double ticks) {
    const History& history = editor_.frame().history;
    const double tick = std::clamp(static_cast<double>(history.now) + ticks, static_cast<double>(history.begin),
                                   static_cast<double>(history.end));
    setPaused(true);
    editor_.send(command::Seek{ticks == HUGE_VAL ? UINT64_MAX : static_cast<Tick>(tick)});
}

void Playback::startRecording(Recording recording) {
    recorder_ = std::make_unique<Recorder>(std::move(recording), editor_, wake_);
}

void Playback::stopRecording() {
    if (const std::unique_ptr<Recorder> finished = std::move(recorder_)) {
        notices_.guard([&] { notices_.post(finished->finish()); });
        editor_.setPaused(finished->isPaused); // Only now, or the world would run on unseen.
    }
}

void Playback::record(const Shot& shown) {
    if (recorder_ && !notices_.guard([&] { recorder_->update(editor_, shown); })) {
        recorder_.reset();
        setPaused(false);
    }
    if (recorder_ && recorder_->isComplete()) {
        stopRecording();
    }
}

} // namespace corpuscle

#include "app/recorder.hpp"

#include "media/painter.hpp"

#include <fmt/core.h>

namespace corpuscle {

Recorder::Recorder(Recording recording, Editor& editor, std::function<void()> wake)
    : recording_(std::move(recording)), writer_(recording_.path, recording_.format), encoder_(std::move(wake)) {
    editor.setPaused(true);
}

void Recorder::update(Editor& editor, const Shot& shown) {
    constexpr std::size_t kMostWaitingFrames = 3;
    throwIfFailed();
    if (isPaused || editor.frame().commandsDone < awaited_ || editor.frame().isCatchingUp ||
        encoder_.unfinished() >= kMostWaitingFrames) {
        return;
    }
    const double lag = stepsAhead_;
    stepsAhead_ -= editor.view().stepsPerSecond / recording_.format.framesPerSecond;
    const double steps = std::ceil(-stepsAhead_);
    stepsAhead_ += steps;
    awaited_ = editor.send(command::Advance{static_cast<std::uint64_t>(std::clamp(steps, 0.0, 1e9))});
    if (frames_ == 0 && shown.past.stepsUntilGrown(*shown.world, shown.view) > 0.0) {
        return;
    }
    Shot shot = shown.resizedTo(recording_.format.size);
    shot.lag = lag;
    encoder_.start([this, shot = std::move(shot)] {
        writer_.addFrame(paint(shot, 0));
        return Background::Completion();
    });
    ++frames_;
}

double Recorder::seconds() const {
    const std::size_t lost = std::min(writer_.lostFrames(), frames_ / 2);
    return static_cast<double>(frames_ - lost) / recording_.format.framesPerSecond;
}

Notice Recorder::finish() {
    encoder_.wait();
    throwIfFailed();
    writer_.finish();
    return {fmt::format("Recorded {:.1f} seconds to {}", seconds(), recording_.path.string())};
}

void Recorder::throwIfFailed() {
    for (const Background::Completion& completion : encoder_.takeCompletions()) {
        completion();
    }
}

} // namespace corpuscle

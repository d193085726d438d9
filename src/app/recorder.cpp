#include "app/recorder.hpp"

#include <fmt/core.h>

namespace corpuscle {

Recorder::Recorder(std::filesystem::path path, PixelSize size, int framesPerSecond, Editor& editor,
                   std::function<void()> wake)
    : path_(std::move(path)), size_(size), framesPerSecond_(framesPerSecond),
      writer_(path_, size.width, size.height, framesPerSecond), encoder_(std::move(wake)) {
    editor.setPaused(true);
}

void Recorder::update(Editor& editor, const Photographer& photograph) {
    constexpr std::size_t kMostWaitingFrames = 3;
    throwIfFailed();
    if (isPaused || editor.frame().commandsDone < awaited_ || editor.frame().isCatchingUp ||
        encoder_.unfinished() >= kMostWaitingFrames) {
        return;
    }
    const double lag = stepsAhead_;
    stepsAhead_ -= editor.view().stepsPerSecond / framesPerSecond_;
    const double steps = std::ceil(-stepsAhead_);
    stepsAhead_ += steps;
    awaited_ = editor.send(command::Advance{static_cast<std::uint64_t>(std::clamp(steps, 0.0, 1e9))});
    encoder_.start([this, image = photograph(size_, lag)] {
        writer_.addFrame(image);
        return Background::Completion();
    });
    ++frames_;
}

Notice Recorder::finish(Editor& editor) {
    editor.setPaused(isPaused);
    encoder_.wait();
    throwIfFailed();
    writer_.finish();
    return {fmt::format("Recorded {:.1f} seconds to {}", seconds(), path_.string())};
}

void Recorder::throwIfFailed() {
    for (const Background::Completion& completion : encoder_.takeCompletions()) {
        completion();
    }
}

} // namespace corpuscle

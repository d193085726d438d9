#include "app/recorder.hpp"

#include "app/window.hpp"

#include <fmt/core.h>

namespace corpuscle {

Recorder::Recorder(std::filesystem::path path, glm::ivec2 size, int framesPerSecond, Editor& editor)
    : path_(std::move(path)), size_(size), framesPerSecond_(framesPerSecond),
      writer_(path_, size.x, size.y, framesPerSecond), encoder_(Window::wake) {
    editor.setPaused(true);
}

void Recorder::update(Editor& editor, Shot shot) {
    constexpr std::size_t kMostWaitingFrames = 3;
    throwIfFailed();
    if (isPaused || editor.frame().commandsDone < awaited_ || editor.frame().isCatchingUp ||
        encoder_.unfinished() >= kMostWaitingFrames) {
        return;
    }
    shot.lag = stepsAhead_;
    shot.highlight.reset();
    stepsAhead_ -= shot.view.stepsPerSecond / framesPerSecond_;
    const double steps = std::ceil(-stepsAhead_);
    stepsAhead_ += steps;
    awaited_ = editor.send(command::Advance{static_cast<std::uint64_t>(std::clamp(steps, 0.0, 1e9))});
    encoder_.start([this, image = canvas_.photograph(shot, size_)] {
        writer_.addFrame(image);
        return Background::Sequel();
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
    for (const Background::Sequel& sequel : encoder_.takeSequels()) {
        sequel();
    }
}

} // namespace corpuscle

#pragma once

#include "sandbox/runner.hpp"

#include <map>

namespace corpuscle {

struct Notice {
    std::string text;
    bool isError = false;
};

/// The panels' end of a Runner. It shows each edit at once, however slow a step is, so that sliders never snap back.
/// It also keeps the view, which is no part of history: undoing a slider does not move the camera.
class Editor {
public:
    Editor(Scene scene, World world, int threads, std::function<void()> onNews);

    /// Takes the newest frame. Call it once before each drawing.
    void refresh();

    const Frame& frame() const { return *frame_; }
    const World& world() const { return frame_->state->world; }

    /// With every edit so far, also those that the frame does not show yet.
    const Scene& scene() const { return scene_; }
    View& view() { return scene_.view; }

    /// The scene to save with world(): that of the frame, with the present view.
    Scene shownScene() const;

    bool isCaughtUp() const { return !unsent_ && frame_->commandsDone == sent_; }

    bool isPaused() const { return frame_->commandsDone < pauseSent_ ? wantsPause_ : frame_->isPaused; }
    void setPaused(bool isPaused);

    /// The edits from here to the next call are undone as one.
    void beginGesture();

    /// Settles contradictions first. An invalid scene is refused with a notice.
    void change(SetScene edit);

    /// Each of these is a gesture of its own.
    void restart(Scene scene);
    void open(Scene scene, World world);

    void apply(Edit edit) { send(command::Apply{std::move(edit), gesture_}); }

    /// Returns the Frame::commandsDone from which frames show its effect.
    std::uint64_t send(Command command);

    std::vector<Notice> takeNotices();

private:
    /// A view suits one world at one starting count, since the count scales the world.
    using ViewKey = std::pair<Epoch, std::size_t>;

    void begin(Edit edit, Scene scene);
    void adopt(Scene scene);
    void flush();

    Scene scene_;
    Runner runner_;
    std::shared_ptr<const Frame> frame_;
    std::uint64_t sent_ = 0;
    std::optional<SetScene> unsent_; ///< While the runner is busy, the changes of a drag are merged here.
    std::uint64_t pauseSent_ = 0;
    bool wantsPause_ = false;
    Gesture gesture_ = 0;
    Epoch lastEpoch_ = 0;
    Epoch epoch_ = 0; ///< That of scene_.
    double sentPace_;
    ViewKey shownKey_;
    std::map<ViewKey, View> views_;
    std::vector<Notice> notices_;
};

} // namespace corpuscle

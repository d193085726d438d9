#pragma once

#include "edits/scene_edits.hpp"
#include "history/annals.hpp"
#include "sandbox/runner.hpp"
#include "view/trail_log.hpp"

#include <corpuscle/world_file.hpp>

#include <map>

namespace corpuscle {

struct Notice {
    std::string text;
    bool isError = false;
    std::string offer; ///< The label of a button, if it has one.
    std::function<void()> accept;
};

/// A world as it is shown, safe to read on any thread.
struct Capture {
    std::shared_ptr<const State> state;
    View view;
};

/// The panels' end of a Runner. It shows each edit at once, however slow a step is, so that sliders never snap back.
/// It also keeps the view, which is no part of history: undoing a slider does not move the camera.
class Editor {
public:
    /// It sets out for the file's moment, if that has one. `onNews` is the Runner's.
    Editor(WorldFile file, int threads, std::function<void()> onNews, Journey journey = {});

    /// As Runner::work.
    double work(double seconds) { return runner_.work(seconds); }

    /// Takes the newest frame. Call it once before each drawing.
    void refresh();

    /// Waits until the frame shows every edit so far, which may take a step.
    void catchUp();

    const Frame& frame() const { return *frame_; }
    const World& world() const { return frame_->state->world; }

    /// With every edit so far, also those that the frame does not show yet.
    const Scene& scene() const { return scene_; }
    View& view() { return scene_.view; }
    const View& view() const { return scene_.view; }

    bool isCaughtUp() const { return !unsent_ && frame_->commandsDone == sent_; }

    bool isPaused() const { return frame_->commandsDone < pauseSent_ ? wantsPause_ : frame_->isPaused; }
    void setPaused(bool isPaused);

    /// The steps by which slow motion is drawn behind the newest frame.
    double lag() const {
        return frame_->isPaused ? 0.0
                                : lagBehindStep(secondsBetween(frame_->steppedAt, Clock::now()), view().stepsPerSecond);
    }

    /// The edits from here to the next call are undone as one.
    void beginUndoGroup();

    /// Resolves conflicts first. An invalid scene is refused with a notice.
    void change(SceneDraft draft);

    /// Each of these is an undo group of its own.
    void restart(const Scene& scene);
    void respawn();
    void stamp(Stamp stamp); ///< Throws Error if the creature cannot live here.
    void open(const Origin& origin, const View& view, World world, EarlierWorlds past = {});
    /// The same, and it sets out for the file's moment.
    void open(WorldFile file, EarlierWorlds past = {});

    void apply(Edit edit) { send(command::Apply{std::move(edit), group_}); }

    /// Returns the Frame::commandsDone from which frames show its effect.
    std::uint64_t send(Command command);

    std::vector<Notice> takeNotices();

    /// That of `scene`, which a frame may not show yet.
    Epoch epoch() const { return epoch_; }
    /// The trails of the picture that the frame's world was opened from.
    TrailLog openedTrail() const;
    ConflictResolver& resolver() { return resolver_; }
    Capture capture() const { return {frame_->state, view()}; }
    /// The worlds worth keeping that were left since the last call, each as it last was.
    std::vector<Capture> takeLeftWorlds();

private:
    /// A view suits one world at one starting count, since the count scales the world.
    using ViewKey = std::pair<Epoch, std::size_t>;

    void begin(Edit edit, Scene scene);
    void adopt(Scene scene);
    void flush();
    void setOut(const WorldFile& file);

    Scene scene_; ///< It runs ahead of the frame's, and has the only view.
    Runner runner_;
    std::shared_ptr<const Frame> frame_;
    std::uint64_t sent_ = 0;
    std::optional<SetRules> unsent_; ///< While the runner is busy, the changes of a drag are merged here.
    std::uint64_t pauseSent_ = 0;
    bool wantsPause_ = false;
    UndoGroup group_ = 0;
    Epoch lastEpoch_ = 0;
    Epoch epoch_ = 0; ///< That of scene_.
    ConflictResolver resolver_;
    double sentPace_;
    ViewKey shownKey_;
    std::map<ViewKey, View> views_;
    std::vector<Notice> notices_;
    std::pair<Epoch, TrailLog::Moments> trail_;
};

} // namespace corpuscle

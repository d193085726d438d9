#include "sandbox/editor.hpp"

#include "edits/stamp.hpp"
#include "model/type_table.hpp"
#include "model/validation.hpp"

#include <utility>

namespace corpuscle {

namespace {

bool hasMoment(const WorldFile& file) {
    return file.moment > 0 || file.edits;
}

} // namespace

Editor::Editor(WorldFile file, int threads, std::function<void()> onNews, Journey journey)
    : scene_(file.scene()),
      runner_({.origin = file.origin, .world = std::move(file.world), .journey = std::move(journey)},
              file.view.stepsPerSecond, threads, std::move(onNews), hasMoment(file) || file.still),
      frame_(runner_.takeFrame()), sentPace_(scene_.view.stepsPerSecond), shownKey_(0, spawnCount(scene_.rules)) {
    setOut(file);
}

void Editor::setOut(const WorldFile& file) {
    trail_ = {epoch_, file.still.value_or(TrailLog::Moments())};
    if (hasMoment(file)) {
        send(command::Travel{{file.moment, file.edits}});
    }
}

TrailLog Editor::openedTrail() const {
    return trail_.first == frame_->state->epoch ? TrailLog(trail_.second, world()) : TrailLog();
}

void Editor::refresh() {
    frame_ = runner_.takeFrame();
    const State& state = *frame_->state;
    if (const ViewKey key{state.epoch, spawnCount(state.world.rules)}; key != shownKey_) {
        views_[std::exchange(shownKey_, key)] = scene_.view;
        scene_.view = views_.try_emplace(key, scene_.view).first->second;
    }
    if (isCaughtUp()) {
        scene_ = state.origin.sceneWith(state.world.rules, scene_.view);
        if (std::exchange(epoch_, state.epoch) != state.epoch) {
            resolver_ = {};
        }
    } else if (frame_->commandsDone == sent_) {
        flush();
    }
    if (std::exchange(sentPace_, scene_.view.stepsPerSecond) != scene_.view.stepsPerSecond) {
        send(command::Pace{sentPace_});
    }
}

void Editor::catchUp() {
    for (refresh(); !isCaughtUp(); refresh()) {
        if (runner_.hasThread()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        } else {
            work(0.0);
        }
    }
}

void Editor::setPaused(bool isPaused) {
    wantsPause_ = isPaused;
    pauseSent_ = send(command::Pause{isPaused});
}

void Editor::beginUndoGroup() {
    flush();
    ++group_;
}

void Editor::change(SceneDraft draft) {
    if (auto note = resolver_.resolve(draft.scene.rules, scene_.rules)) {
        notices_.push_back({std::move(*note)});
    }
    if (const auto problem = findProblem(draft.scene)) {
        notices_.push_back({problem->message(), true});
        return;
    }
    if (const ViewKey key{epoch_, spawnCount(draft.scene.rules)}; key == shownKey_) {
        scene_.view = draft.scene.view;
    } else {
        views_[key] = draft.scene.view;
    }
    draft.scene.view = scene_.view;
    if (draft.scene == scene_) {
        return;
    }
    scene_ = draft.scene;
    if (unsent_ && (unsent_->stretch != 1.0 || unsent_->removedType || draft.removedType)) {
        flush();
    }
    const bool isIdle = isCaughtUp();
    unsent_ = draft.edit();
    if (isIdle) {
        flush();
    }
}

void Editor::restart(const Scene& scene) {
    begin(Restart{originOf(scene), scene.rules, ++lastEpoch_}, scene);
}

void Editor::respawn() {
    begin(Respawn{++lastEpoch_}, scene_);
}

void Editor::stamp(Stamp stamp) {
    StampPreview preview = previewStamp(*stamp.specimen, scene_.rules);
    for (std::string& note : preview.notes) {
        notices_.push_back({std::move(note)});
    }
    beginUndoGroup();
    apply(std::move(stamp));
    beginUndoGroup();
    scene_.rules = std::move(preview.rules); // Or a slider could send the old rules, which lack its types.
}

void Editor::open(const Origin& origin, const View& view, World world, EarlierWorlds past) {
    Scene scene = origin.sceneWith(world.rules, view);
    past.emplace_back(std::move(world), std::nullopt);
    ++lastEpoch_;
    std::vector<Waypoint> waypoints;
    for (auto& [moment, editedAt] : past) {
        waypoints.push_back(
            {std::make_shared<const State>(State{origin, std::move(moment), {}, lastEpoch_}), editedAt});
    }
    beginUndoGroup();
    send(command::Resume{std::move(waypoints), group_});
    adopt(std::move(scene));
}

void Editor::open(WorldFile file, EarlierWorlds past) {
    if (hasMoment(file) || file.still) {
        setPaused(true);
    }
    open(file.origin, file.view, std::move(file.world), std::move(past));
    setOut(file);
}

void Editor::begin(Edit edit, Scene scene) {
    beginUndoGroup();
    apply(std::move(edit));
    adopt(std::move(scene));
}

void Editor::adopt(Scene scene) {
    beginUndoGroup();
    epoch_ = lastEpoch_;
    resolver_ = {};
    views_[{epoch_, spawnCount(scene.rules)}] = std::exchange(scene.view, scene_.view); // Until a frame shows it.
    scene_ = std::move(scene);
}

std::uint64_t Editor::send(Command command) {
    flush();
    sent_ = runner_.send(std::move(command));
    return sent_;
}

void Editor::flush() {
    if (unsent_) {
        sent_ = runner_.send(command::Apply{std::move(*unsent_), group_});
        unsent_.reset();
    }
}

std::vector<Notice> Editor::takeNotices() {
    for (std::string& error : runner_.takeErrors()) {
        notices_.push_back({std::move(error), true});
    }
    return std::exchange(notices_, {});
}

std::vector<Capture> Editor::takeLeftWorlds() {
    std::vector<Capture> left;
    for (const std::shared_ptr<const State>& state : runner_.takeLeftWorlds()) {
        const ViewKey key{state->epoch, spawnCount(state->world.rules)};
        left.push_back({state, key != shownKey_ && views_.contains(key) ? views_.at(key) : scene_.view});
    }
    return left;
}

} // namespace corpuscle

#include "sandbox/editor.hpp"

#include "sandbox/scene_edits.hpp"
#include "sim/type_table.hpp"
#include "sim/validation.hpp"

#include <utility>

namespace corpuscle {

Editor::Editor(Scene scene, World world, int threads, std::function<void()> onNews)
    : scene_(std::move(scene)), runner_({scene_, std::move(world)}, threads, std::move(onNews)),
      frame_(runner_.takeFrame()), sentPace_(scene_.view.stepsPerSecond), shownKey_(0, spawnCount(scene_.rules)) {}

void Editor::refresh() {
    frame_ = runner_.takeFrame();
    const State& state = *frame_->state;
    if (const ViewKey key{state.epoch, spawnCount(state.scene.rules)}; key != shownKey_) {
        views_[std::exchange(shownKey_, key)] = scene_.view;
        scene_.view = views_.try_emplace(key, scene_.view).first->second;
    }
    if (isCaughtUp()) {
        adopt(state.scene);
        epoch_ = state.epoch;
    } else if (frame_->commandsDone == sent_) {
        flush();
    }
    if (std::exchange(sentPace_, scene_.view.stepsPerSecond) != scene_.view.stepsPerSecond) {
        send(command::Pace{sentPace_});
    }
}

Scene Editor::shownScene() const {
    Scene shown = frame_->state->scene;
    shown.view = scene_.view;
    return shown;
}

void Editor::setPaused(bool isPaused) {
    wantsPause_ = isPaused;
    pauseSent_ = send(command::Pause{isPaused});
}

void Editor::beginGesture() {
    flush();
    ++gesture_;
}

void Editor::change(SetScene edit) {
    if (auto note = settle(edit.scene.rules, scene_.rules)) {
        notices_.push_back({std::move(*note)});
    }
    if (const auto problem = findProblem(edit.scene)) {
        notices_.push_back({problem->message(), true});
        return;
    }
    if (const ViewKey key{epoch_, spawnCount(edit.scene.rules)}; key == shownKey_) {
        scene_.view = edit.scene.view;
    } else {
        views_[key] = edit.scene.view;
    }
    edit.scene.view = scene_.view;
    if (edit.scene == scene_) {
        return;
    }
    scene_ = edit.scene;
    if (unsent_ && (unsent_->stretch != 1.0 || unsent_->removedType || edit.removedType)) {
        flush();
    }
    const bool isIdle = isCaughtUp();
    unsent_ = std::move(edit);
    if (isIdle) {
        flush();
    }
}

void Editor::restart(Scene scene) {
    Restart edit{scene, ++lastEpoch_};
    begin(std::move(edit), std::move(scene));
}

void Editor::open(Scene scene, World world) {
    Replace edit{std::make_shared<const State>(State{scene, std::move(world), {}, ++lastEpoch_})};
    begin(std::move(edit), std::move(scene));
}

void Editor::begin(Edit edit, Scene scene) {
    beginGesture();
    apply(std::move(edit));
    beginGesture();
    epoch_ = lastEpoch_;
    views_[{epoch_, spawnCount(scene.rules)}] = scene.view;
    adopt(std::move(scene));
}

void Editor::adopt(Scene scene) {
    scene.view = scene_.view;
    scene_ = std::move(scene);
}

std::uint64_t Editor::send(Command command) {
    flush();
    sent_ = runner_.send(std::move(command));
    return sent_;
}

void Editor::flush() {
    if (unsent_) {
        sent_ = runner_.send(command::Apply{std::move(*unsent_), gesture_});
        unsent_.reset();
    }
}

std::vector<Notice> Editor::takeNotices() {
    for (std::string& error : runner_.takeErrors()) {
        notices_.push_back({std::move(error), true});
    }
    return std::exchange(notices_, {});
}

} // namespace corpuscle

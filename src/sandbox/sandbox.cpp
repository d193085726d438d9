#include "sandbox/sandbox.hpp"

#include "edits/rule_change.hpp"

#include <algorithm>

namespace corpuscle {

Sandbox::Sandbox(State start, int threads, std::size_t historyBytes)
    : budget_(historyBytes), live_(start, threads), timeline_(memory_.keep(std::move(start))) {}

void Sandbox::advanceOn(DeviceChoice newDevice) {
    if (now_ < timeline_.end()) {
        if (const Edit* edit = timeline_.editAfter(now_)) {
            live_.apply(*edit);
        } else if (const DeviceChoice device = timeline_.deviceAfter(now_); stepOn(device) != device) {
            isAstray_ = true;
        }
        ++now_;
        // It may differ: the card may be gone, and a resumed past knows its own history only roughly.
        if (const Timeline::Keyframe& keyframe = timeline_.keyframeFor(now_); keyframe.tick == now_) {
            isAstray_ = false;
            live_.restore(*keyframe.state);
        }
        return;
    }
    timeline_.recordStep(stepOn(newDevice));
    departures_.noteStep(live_.epoch());
    ++now_;
    keepWithinBudget();
}

/// Returns the device that took the step.
DeviceChoice Sandbox::stepOn(DeviceChoice device) {
    checkGpu();
    live_.stepper().useDevice(device == DeviceChoice::Gpu ? gpu_ : nullptr);
    const bool isOnGpu = live_.stepper().usesDevice();
    live_.step();
    checkGpu();
    return isOnGpu && gpu_ ? DeviceChoice::Gpu : DeviceChoice::Processor;
}

void Sandbox::useGpu(std::shared_ptr<Device> gpu, std::optional<Epoch> onlyFor) {
    isGpuChosen_ = gpu != nullptr;
    gpuEpoch_ = onlyFor;
    if (gpu) {
        gpu_ = std::move(gpu);
    }
}

void Sandbox::checkGpu() {
    if (const auto failure = live_.stepper().takeFailure()) {
        deviceFailure_ = *failure + ". The processor goes on with the world.";
        isGpuChosen_ = false;
        gpu_.reset();
    }
}

std::optional<std::string> Sandbox::takeDeviceFailure() {
    checkGpu();
    return std::exchange(deviceFailure_, std::nullopt);
}

void Sandbox::apply(Edit edit, UndoGroup group) {
    if (auto* replace = std::get_if<Replace>(&edit)) {
        replace->state = memory_.keep(*replace->state);
    }
    if (now_ < timeline_.end()) {
        branch();
    }
    const bool joins = group_ == group;
    const auto inverse = joins ? inverseOfGroupWith(edit) : inverseOf(edit);
    record(memory_.keep(std::move(edit)));
    if (joins) {
        undo_.back().inverse = inverse;
    } else {
        remember(inverse);
        group_ = group;
    }
    keepWithinBudget();
}

void Sandbox::relive(Edit edit) {
    record(memory_.keep(std::move(edit)));
    keepWithinBudget();
}

void Sandbox::resume(std::span<const Waypoint> waypoints, UndoGroup group) {
    apply(Replace{waypoints.front().state}, group);
    if (waypoints.size() == 1) {
        return;
    }
    keyframeTheEnd();
    for (std::size_t next = 1; next < waypoints.size(); ++next) {
        const Waypoint& from = waypoints[next - 1];
        const std::shared_ptr<const State> to = memory_.keep(*waypoints[next].state);
        for (std::uint64_t step = from.state->world.step;
             step < std::min(from.editedAt.value_or(UINT64_MAX), to->world.step); ++step) {
            timeline_.recordStep(DeviceChoice::Processor);
        }
        if (from.editedAt) {
            timeline_.recordEdit(memory_.keep(Replace{to}), to->epoch, to->world.step);
        }
        timeline_.recordKeyframe(to);
    }
    goToEnd();
    keepWithinBudget();
}

bool Sandbox::seekToward(Tick target) {
    target = std::clamp(target, timeline_.begin(), timeline_.end());
    if (now_ == target) {
        return true;
    }
    keyframeTheEnd();
    if (const Timeline::Keyframe& keyframe = timeline_.keyframeFor(target); now_ > target || now_ < keyframe.tick) {
        live_.restore(*keyframe.state);
        now_ = keyframe.tick;
    } else {
        advance();
    }
    return now_ == target;
}

void Sandbox::returnToOtherFuture() {
    if (otherFutures_.empty()) {
        return;
    }
    departures_.leave(stateAtEnd());
    remember(memory_.keep(Replace{stateAtEnd()}));
    ++returns_;
    otherFutures_.push_front({std::move(timeline_), ++clock_});
    timeline_ = std::move(otherFutures_.back().timeline);
    otherFutures_.pop_back();
    goToEnd();
    keepWithinBudget();
}

void Sandbox::leaveFuture() {
    if (now_ < timeline_.end()) {
        departures_.leave(stateAtEnd());
    }
}

void Sandbox::setHistoryBytes(std::size_t bytes) {
    budget_ = bytes;
    keepWithinBudget();
}

History Sandbox::history() const {
    return {
        timeline_.begin(), now_,    timeline_.end(), undo_.size(), redo_.size(), otherFutures_.size(), memory_.bytes(),
        timeline_.steps(), returns_};
}

bool Sandbox::changesOnlyRules(const Edit& edit) {
    const auto* change = std::get_if<SetRules>(&edit);
    return change != nullptr && isUndoneByOldRules(live_.world(), *change);
}

std::shared_ptr<const Edit> Sandbox::inverseOfGroupWith(const Edit& edit) {
    const std::shared_ptr<const Edit>& soFar = undo_.back().inverse;
    if (std::holds_alternative<Replace>(*soFar) || changesOnlyRules(edit)) {
        return soFar;
    }
    LiveWorld before(live_.capture(), 1); // The old rules alone would no longer undo the group.
    before.apply(*soFar);
    return memory_.keep(Replace{memory_.keep(before.capture())});
}

std::shared_ptr<const Edit> Sandbox::inverseOf(const Edit& edit) {
    const auto* rename = std::get_if<Rename>(&edit);
    if (const Species* species = rename != nullptr ? findSpecies(live_.world().history, rename->family) : nullptr) {
        return memory_.keep(Rename{species->family, species->name});
    }
    if (changesOnlyRules(edit)) {
        return memory_.keep(SetRules{live_.origin(), live_.world().rules});
    }
    return memory_.keep(Replace{stateAtEnd()});
}

void Sandbox::remember(std::shared_ptr<const Edit> inverse) {
    undo_.push_back({std::move(inverse), ++clock_});
    redo_.clear();
    group_.reset();
}

void Sandbox::record(const std::shared_ptr<const Edit>& edit) {
    const std::shared_ptr<const State> before = replacesWorld(*edit) ? stateAtEnd() : nullptr;
    live_.apply(*edit);
    timeline_.recordEdit(edit, live_.epoch(), live_.outline().step);
    ++now_;
    if (before && before->epoch != live_.epoch()) {
        departures_.leave(before);
        return;
    }
    if (before) {
        departures_.rewind(before, live_.world().step);
    }
    departures_.noteEdit(live_.epoch());
}

void Sandbox::swapThrough(std::deque<UndoEntry>& from, std::deque<UndoEntry>& to) {
    if (from.empty()) {
        return;
    }
    if (now_ < timeline_.end()) {
        goToEnd();
    }
    const std::shared_ptr<const Edit> edit = from.back().inverse;
    to.push_back({inverseOf(*edit), ++clock_});
    from.pop_back();
    record(edit);
    group_.reset();
    keepWithinBudget();
}

void Sandbox::keyframeTheEnd() {
    if (timeline_.keyframeFor(timeline_.end()).tick != timeline_.end()) {
        timeline_.recordKeyframe(memory_.keep(live_.capture()));
    }
}

std::shared_ptr<const State> Sandbox::stateAtEnd() {
    keyframeTheEnd();
    return timeline_.keyframeFor(timeline_.end()).state;
}

void Sandbox::goToEnd() {
    now_ = timeline_.end();
    live_.restore(*timeline_.keyframeFor(now_).state);
}

void Sandbox::branch() {
    // Older undo entries belong to the future that is left, so undo leads back through its end.
    remember(memory_.keep(Replace{stateAtEnd()}));
    leaveFuture();
    otherFutures_.push_back({timeline_, ++clock_});
    timeline_.cutAt(now_);
    if (std::exchange(isAstray_, false)) {
        keyframeTheEnd();
    }
    if (!live_.hand().isIdle()) { // The branch is in the middle of a stroke, whose end will now never come.
        record(memory_.keep(Release{}));
    }
}

void Sandbox::keepWithinBudget() {
    if (now_ - timeline_.keyframeFor(now_).tick >=
        Timeline::keyframeInterval(live_.outline(), timeline_.deviceAfter(now_))) {
        keyframeTheEnd();
    }
    const auto thinAny = [this] {
        return std::ranges::any_of(otherFutures_, [](OtherFuture& other) { return other.timeline.thin(); }) ||
               timeline_.thin();
    };
    while (memory_.bytes() > budget_ && (thinAny() || dropOldestEntry())) {
    }
}

bool Sandbox::dropOldestEntry() {
    const auto other = std::ranges::min_element(otherFutures_, {}, &OtherFuture::age);
    const bool hasOldUndo = undo_.size() > 1; // The last action can always be undone, whatever its size.
    const bool otherIsOldest = other != otherFutures_.end() && (!hasOldUndo || other->age < undo_.front().age);

    // The timeline's distant past goes first, since a world that the user left on purpose is worth more. But it
    // keeps a few keyframes while anything else can go, so that old entries never crowd out scrubbing.
    constexpr std::size_t kKeyframesToSpare = 8;
    const bool hasPast = timeline_.keyframeFor(now_).tick > timeline_.begin();
    if (hasPast && (timeline_.keyframes() > kKeyframesToSpare || (!otherIsOldest && !hasOldUndo))) {
        timeline_.dropOldest();
    } else if (otherIsOldest) {
        if (!other->timeline.dropOldest()) {
            otherFutures_.erase(other);
        }
    } else if (hasOldUndo) {
        undo_.pop_front();
    } else if (redo_.size() > 1) {
        redo_.pop_front();
    } else {
        return false;
    }
    return true;
}

} // namespace corpuscle

#pragma once

#include "edits/live_world.hpp"
#include "sandbox/departures.hpp"
#include "sandbox/memory_meter.hpp"
#include "sandbox/timeline.hpp"

#include <deque>
#include <functional>
#include <utility>

namespace corpuscle {

/// Edits in a row with the same group, such as those of one slider drag, are undone as one.
using UndoGroup = std::uint64_t;

/// What the panels show of the sandbox's memory.
struct History {
    Tick begin = 0;
    Tick now = 0;
    Tick end = 0;
    std::size_t undoable = 0;
    std::size_t redoable = 0;
    std::size_t otherFutures = 0;
    std::size_t bytes = 0;
    std::uint64_t steps = 0;   ///< From `begin` to `end`. The other ticks are edits.
    std::uint64_t returns = 0; ///< How often another future has become the present.

    Tick tickAt(double share) const {
        return begin + static_cast<Tick>(std::llround(share * static_cast<double>(end - begin)));
    }
};

/// A running world that forgets nothing: it adds undo and a branching timeline to a LiveWorld.
class Sandbox {
public:
    /// Its history has no limit until it is given one.
    Sandbox(State start, int threads, std::size_t historyBytes = SIZE_MAX);

    /// Goes one tick on. In the past that replays what happened, edits included. Throws Error as a step does.
    void advance() { advanceOn(wantsGpu() ? DeviceChoice::Gpu : DeviceChoice::Processor); }

    /// The same with a device for this step alone, if it is a new one.
    void advanceOn(DeviceChoice newDevice);

    /// An edit in the past starts a branch, and the future that it leaves is kept. Throws Error on an invalid edit.
    void apply(Edit edit, UndoGroup group);

    /// The same for one on the way to a shared moment, at the timeline's end. It cannot be undone by itself.
    void relive(Edit edit);

    /// Opens the last of these, with the others as its past.
    void resume(std::span<const Waypoint> waypoints, UndoGroup group);

    /// Both return to the present first. They do nothing if there is no entry.
    void undo() { swapThrough(undo_, redo_); }
    void redo() { swapThrough(redo_, undo_); }

    /// Does a bounded share of the work of going to a tick. True once it is there.
    bool seekToward(Tick target);

    /// Changes to the future that was left last, at its end. Repeating this goes round all of them.
    void returnToOtherFuture();

    void setHistoryBytes(std::size_t bytes);

    /// For the steps from now on, or for those of one world. Null means the processor, which also takes over if the
    /// card fails, with no step lost.
    void useGpu(std::shared_ptr<Device> gpu, std::optional<Epoch> onlyFor = std::nullopt);
    bool wantsGpu() const { return isGpuChosen_ && gpuEpoch_.value_or(live_.epoch()) == live_.epoch(); }
    /// Whether one is still chosen.
    bool hasGpu() const { return isGpuChosen_; }

    /// Why the processor has taken over, if it has since the last call.
    std::optional<std::string> takeDeviceFailure();

    /// For quitting at an earlier moment, which leaves the timeline's end behind.
    void leaveFuture();
    Departures& departures() { return departures_; }

    LiveWorld& live() { return live_; }
    History history() const;
    const Timeline& timeline() const { return timeline_; }

    /// The world at the timeline's end, while an earlier moment is shown. Else null.
    std::shared_ptr<const State> present() const {
        return now_ < timeline_.end() ? timeline_.keyframeFor(timeline_.end()).state : nullptr;
    }

private:
    struct UndoEntry {
        std::shared_ptr<const Edit> inverse; ///< The same kind of edit for rules and names, and else a Replace.
        std::uint64_t age;
    };

    struct OtherFuture {
        Timeline timeline;
        std::uint64_t age;
    };

    DeviceChoice stepOn(DeviceChoice device);
    void checkGpu();
    bool changesOnlyRules(const Edit& edit);
    std::shared_ptr<const Edit> inverseOf(const Edit& edit);
    std::shared_ptr<const Edit> inverseOfGroupWith(const Edit& edit);
    void remember(std::shared_ptr<const Edit> inverse);
    void record(const std::shared_ptr<const Edit>& edit);
    void swapThrough(std::deque<UndoEntry>& from, std::deque<UndoEntry>& to);
    void keyframeTheEnd();
    std::shared_ptr<const State> stateAtEnd();
    void goToEnd();
    void branch();
    void keepWithinBudget();
    bool dropOldestEntry();

    MemoryMeter memory_;
    Departures departures_;
    std::size_t budget_;
    LiveWorld live_;
    Timeline timeline_; ///< Whenever now_ is before its end, it has a keyframe there.
    Tick now_ = 0;
    std::deque<OtherFuture> otherFutures_;
    std::deque<UndoEntry> undo_;
    std::deque<UndoEntry> redo_;
    std::optional<UndoGroup> group_;
    std::uint64_t returns_ = 0;
    std::uint64_t clock_ = 0; ///< Orders the entries by age.
    bool isGpuChosen_ = false;
    std::optional<Epoch> gpuEpoch_;
    std::shared_ptr<Device> gpu_; ///< It stays when the processor is chosen, to replay its steps.
    std::optional<std::string> deviceFailure_;
    bool isAstray_ = false; ///< A replay had to do without the card, and is set right at the next keyframe.
};

} // namespace corpuscle

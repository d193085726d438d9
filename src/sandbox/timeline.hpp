#pragma once

#include "edits/state.hpp"
#include "step/device.hpp"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace corpuscle {

/// A place on a timeline: the number of steps and edits that lead to it.
using Tick = std::uint64_t;

inline constexpr std::string_view kOutOfReach = "That moment can no longer be reached: the timeline does not hold it.";

/// A run of steps with no edit among them.
struct Stretch {
    Tick tick; ///< At which it begins.
    std::uint64_t firstStep;
    std::uint64_t lastStep;
};

/// Where a step of the world lies among stretches that are in order. Null if it lies in none.
const Stretch* stretchWith(std::span<const Stretch> stretches, std::uint64_t step);

/// One unbroken history. It keeps every edit and some keyframes, and any tick between is replayed from those.
class Timeline {
public:
    struct Keyframe {
        Tick tick;
        std::shared_ptr<const State> state;
    };

    explicit Timeline(std::shared_ptr<const State> start) : keyframes_{{0, std::move(start)}} {}

    Tick begin() const { return keyframes_.front().tick; }
    Tick end() const { return end_; }
    std::uint64_t steps() const { return end_ - begin() - edits_.size(); }
    std::size_t keyframes() const { return keyframes_.size(); }

    /// A replay must use the same device, since each rounds in its own way.
    void recordStep(DeviceChoice device);
    DeviceChoice deviceAfter(Tick tick) const;

    /// It leaves the world of this epoch at this step.
    void recordEdit(std::shared_ptr<const Edit> edit, Epoch epoch, std::uint64_t step) {
        edits_.emplace(end_++, Change{std::move(edit), epoch, step});
    }

    /// `state` is the one at the end.
    void recordKeyframe(std::shared_ptr<const State> state);

    /// The edit that leads on from a tick. Null if a step does.
    const Edit* editAfter(Tick tick) const;

    /// The latest keyframe that is not after `tick`, which must not be before begin().
    const Keyframe& keyframeFor(Tick tick) const;

    /// The stretches that lead to the world at the end, in order. Other worlds and undone steps are left out.
    std::vector<Stretch> stretches() const;

    /// The keyframes in one of those. None if the graphics card took part, since only it could replay from them.
    std::span<const Keyframe> keyframesIn(const Stretch& stretch) const;

    /// Forgets all after `tick`.
    void cutAt(Tick tick);

    /// Drops the keyframe that is missed least, which is in a dense stretch long ago. False if none can go without
    /// making some tick slow to reach.
    bool thin();

    /// Moves begin() up to the second keyframe. False if there is only one.
    bool dropOldest();

    /// The ticks between keyframes, so that a replay takes a fraction of a second.
    static Tick keyframeInterval(const World& world, DeviceChoice device);

private:
    struct Change {
        std::shared_ptr<const Edit> edit;
        Epoch epoch;
        std::uint64_t step;
    };

    std::vector<Keyframe> keyframes_;
    std::map<Tick, Change> edits_;
    std::map<Tick, DeviceChoice> devices_; ///< From each tick at which it changed.
    Tick end_ = 0;
};

} // namespace corpuscle

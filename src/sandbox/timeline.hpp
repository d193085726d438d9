#pragma once

#include "sandbox/edit.hpp"

#include <map>
#include <memory>
#include <vector>

namespace corpuscle {

/// A place on a timeline: the number of steps and edits that lead to it.
using Moment = std::uint64_t;

/// One unbroken history. It keeps every edit and some keyframes, and any moment between is replayed from those.
class Timeline {
public:
    struct Keyframe {
        Moment moment;
        std::shared_ptr<const State> state;
    };

    explicit Timeline(std::shared_ptr<const State> start) : keyframes_{{0, std::move(start)}} {}

    Moment begin() const { return keyframes_.front().moment; }
    Moment end() const { return end_; }
    std::size_t keyframes() const { return keyframes_.size(); }

    void recordStep() { ++end_; }
    void recordEdit(std::shared_ptr<const Edit> edit) { edits_.emplace(end_++, std::move(edit)); }

    /// `state` is the one at the end.
    void recordKeyframe(std::shared_ptr<const State> state);

    /// The edit that leads on from a moment. Null if a step does.
    const Edit* editAfter(Moment moment) const;

    /// The latest keyframe that is not after `moment`, which must not be before begin().
    const Keyframe& keyframeFor(Moment moment) const;

    /// Forgets all after `moment`.
    void cutAt(Moment moment);

    /// Drops the keyframe that is missed least, which is in a dense stretch long ago. False if none can go without
    /// making some moment slow to reach.
    bool thin();

    /// Moves begin() up to the second keyframe. False if there is only one.
    bool dropOldest();

    /// The moments between keyframes, so that a replay takes a fraction of a second.
    static Moment keyframeInterval(const World& world);

private:
    std::vector<Keyframe> keyframes_;
    std::map<Moment, std::shared_ptr<const Edit>> edits_;
    Moment end_ = 0;
};

} // namespace corpuscle

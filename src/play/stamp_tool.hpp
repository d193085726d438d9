#pragma once

#include "model/parameters.hpp"
#include "play/notices.hpp"
#include "play/selection.hpp"

#include <cmath>
#include <memory>
#include <numbers>

namespace corpuscle {

/// Takes creatures out of the open world, and puts them into it. What fails throws Error, and changes nothing.
class StampTool {
public:
    using Kept = std::shared_ptr<const KeptCreature>;

    static constexpr ParameterInfo kTurn{.label = "Turn",
                                         .limits = {-360, 360},
                                         .slider = {-180, 180},
                                         .help = "How far it is turned anticlockwise, in degrees."};

    static constexpr double kTurnStep = 15.0;

    StampTool(Editor& editor, Selection& selection, const CameraRig& rig, Notices& notices)
        : editor_(editor), selection_(selection), rig_(rig), notices_(notices) {}

    bool hasSelected() const { return !selection_.members().empty(); }
    KeptCreature selected() const;

    /// The held one, or else the selected one.
    KeptCreature inHand() const { return held_ ? *held_ : selected(); }

    std::string usualName() const;

    /// Both put it where the picture has most room. One that cannot be pasted is held, so that it can be isolated.
    void duplicate();
    void paste(const Kept& kept);

    void isolate(const KeptCreature& kept);

    /// While one is held, a click on the world stamps it.
    void hold(Kept kept) {
        selection_.clear();
        held_ = std::move(kept);
    }
    void putAway() { held_.reset(); }
    const Kept& held() const { return held_; }

    /// A failure becomes a notice.
    void stampAt(Vec2 place);
    void stampInRoom();

    void turnBy(double degrees) { turn = std::remainder(turn + degrees, 360.0); }
    double radians() const { return turn * std::numbers::pi / 180.0; }

    double turn = 0.0;

private:
    Vec2 roomFor(const KeptCreature& kept) const;

    Editor& editor_;
    Selection& selection_;
    const CameraRig& rig_;
    Notices& notices_;
    Kept held_;
};

} // namespace corpuscle

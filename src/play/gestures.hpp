#pragma once

#include "play/brush.hpp"
#include "play/stamp_tool.hpp"

namespace corpuscle {

/// Turns what the mouse does over the world into moves of the camera, a selection, a stamp, or strokes of the brush.
class Gestures {
public:
    Gestures(Editor& editor, CameraRig& rig, Brush& brush, Selection& selection, StampTool& stampTool)
        : editor_(editor), rig_(rig), brush_(brush), selection_(selection), stampTool_(stampTool) {}

    /// Call it in every frame.
    void obey(const Pointer& pointer);

private:
    Editor& editor_;
    CameraRig& rig_;
    Brush& brush_;
    Selection& selection_;
    StampTool& stampTool_;
    Pointer last_;
    Vec2 pressedAt_;
    double strayed_ = 0.0; ///< The farthest from there since, in heights of text.
};

} // namespace corpuscle

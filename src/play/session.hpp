#pragma once

#include "play/gestures.hpp"
#include "play/links.hpp"
#include "play/naturalist.hpp"
#include "view/ride.hpp"

namespace corpuscle {

/// An open world, with all that the window and the page both do with one.
struct Session {
    /// The arguments are the Editor's.
    Session(WorldFile start, int threads, std::function<void()> onNews, Journey journey = {});
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Takes in the newest frame.
    void refresh();

    /// `seconds` have passed since the last picture.
    void moveCamera(Vec2 pixels, double seconds, bool isPaused);

    /// The world as it is to be shown now.
    Shot currentShot() const;

    Notices notices;
    Editor editor;
    CameraRig rig;
    Selection selection{editor, rig};
    StampTool stampTool{editor, selection, rig, notices};
    std::function<void()> showHistory;
    Naturalist naturalist{editor, rig, selection, notices, [this] { showHistory(); }};
    Brush brush;
    Gestures gestures{editor, rig, brush, selection, stampTool};

private:
    TravelWatch travelWatch_;
    TrailLog trailLog_ = editor.openedTrail();
    Ride ride_;
    Epoch shownEpoch_ = 0;
};

} // namespace corpuscle

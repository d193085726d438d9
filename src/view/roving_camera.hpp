#pragma once

#include "view/camera_rig.hpp"

#include <array>

namespace corpuscle {

/// A slow camera that nobody steers. It shows the whole, follows two creatures in turn, and shows the whole again.
class RovingCamera {
public:
    /// `whole` is how the world asks to be shown.
    explicit RovingCamera(const View& whole) : whole_(whole), view_(whole) {}

    void update(const World& world, const Census& census, Vec2 pixels, double seconds);

    const Camera& camera() const { return eased_.back(); }
    bool isFollowing() const { return rig_.subject().has_value(); }

private:
    void beginNextShot(const World& world, const Census& census);

    View whole_;
    View view_;
    CameraRig rig_;
    std::array<Camera, 2> eased_; ///< Each trails the one before, so that a move begins as gently as it ends.
    int shots_ = 0;
    double secondsLeft_ = 0.0;
};

} // namespace corpuscle

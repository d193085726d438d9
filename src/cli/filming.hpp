#pragma once

#include "formats/picture.hpp"
#include "view/camera_rig.hpp"
#include "view/shot.hpp"

namespace corpuscle {

/// Watches a run as the window would: trails grow, clumps keep their colours, and a camera that follows is eased.
class Filming {
public:
    Filming(const WorldFile& start, PixelSize size) : view_(start.view), size_(size), trailLog_(trailOf(start)) {}

    /// Ask after each step, and show it the worlds that it wants.
    bool wants(const World& world) const { return trailLog_.wants(world, view_); }
    void watch(const World& world) { trailLog_.record(std::make_shared<const World>(world), view_); }

    /// `seconds` have passed since the last shot. It refers to the world.
    Shot shoot(const World& world, double seconds) {
        Shot shot = shotOf(world, view_, size_);
        if (shot.census) {
            shot.census = census_ = std::make_shared<const Census>(world, *census_);
        }
        rig_.update(world, *census_, view_, shot.camera.pixels, 0.0, seconds);
        shot.camera = rig_.camera();
        shot.past = trailLog_;
        return shot;
    }

private:
    View view_;
    PixelSize size_;
    TrailLog trailLog_;
    CameraRig rig_;
    std::shared_ptr<const Census> census_ = std::make_shared<const Census>();
};

} // namespace corpuscle

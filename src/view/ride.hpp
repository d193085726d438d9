#pragma once

#include "view/camera_rig.hpp"
#include "view/shot.hpp"

namespace corpuscle {

/// Whether following a particle of this world is a ride, in which the others' trails are their paths as it sees them.
inline bool givesRides(const Rules& rules) {
    return rules.law == Law::None && rules.boundary == Boundary::Open;
}

/// The world as it is drawn: as it is, or from the body that the camera rides with.
class Ride {
public:
    /// Call it for each frame, and whenever the subject may have changed.
    void update(const std::shared_ptr<const World>& world, const std::optional<Subject>& subject);

    const std::shared_ptr<const World>& seen() const { return seen_; }

    /// Changes a shot of the world as it is into one of `seen`.
    void apply(Shot& shot) const;

private:
    std::shared_ptr<const World> world_;
    std::optional<std::size_t> rider_; ///< Its index.
    std::shared_ptr<const World> seen_;
};

} // namespace corpuscle

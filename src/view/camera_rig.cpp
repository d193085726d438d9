#include "view/camera_rig.hpp"

#include "model/parameters.hpp"
#include "model/particle_columns.hpp"

#include <utility>

namespace corpuscle {
namespace {

/// The seconds in which the camera goes half of the way.
constexpr double kQuickEase = 0.05;
constexpr double kGentleEase = 0.3;

/// Brings the subject up to date, and returns its image that is nearest to the middle of the view.
std::optional<Vec2> locate(const World& world, const Census& census, Subject& subject, const View& view, double lag) {
    Vec2 near{view.x, view.y};
    const Attitude attitude = attitudeOf(view, world.rules);
    const Particles& particles = world.particles;
    const auto wayTo = [&](std::size_t index, Vec2 from) {
        return wayInPicture(world.rules, attitude, from,
                            placeInSpace(particles, index) - velocityInSpace(particles, index) * lag);
    };
    if (subject.isParticle()) {
        const auto index = indexOf(particles, subject.particle);
        return index ? std::optional(near + wayTo(*index, near)) : std::nullopt;
    }
    const std::optional<Membership> living = subject.lineage ? subject.lineage->follow(world.ecosystem) : std::nullopt;
    if (const ClumpId now = census.clumpOf(subject.particle); now != 0 && !subject.lineage) {
        subject.clump = now; // A clump that joins a larger one takes that one's id.
    }
    Vec2 sum;
    double members = 0.0;
    for (std::size_t index = 0; index < particles.size(); ++index) {
        if (subject.lineage ? particles.membership(index) == living
                            : census.clumpOf(particles.id[index]) == subject.clump) {
            near = members == 0.0 ? near + wayTo(index, near) : near; // So that no seam cuts the creature in two.
            sum = sum + wayTo(index, near);
            ++members;
        }
    }
    return members > 0.0 ? std::optional(near + sum * (1.0 / members)) : std::nullopt;
}

} // namespace

Subject subjectOf(const World& world, const Census& census, const CreatureBodies& creatures, std::size_t index) {
    if (!world.ecosystem.living.empty()) {
        return {.lineage = Lineage(world.ecosystem.living[index])};
    }
    Subject subject; // Its innermost particle is the least likely to leave it.
    double nearest = HUGE_VAL;
    for (std::size_t i = 0; i < world.particles.size(); ++i) {
        const double distance =
            separationInSpace(world.rules, creatures.all[index].centre, placeInSpace(world.particles, i)).length();
        if (creatures.ofParticle[i] == index && distance < nearest) {
            nearest = distance;
            subject = {world.particles.id[i], census.clumpOf(world.particles.id[i])};
        }
    }
    return subject;
}

void CameraRig::cut() {
    subject_.reset();
    isCutDue_ = true;
}

void CameraRig::wander(const Rules& rules, View& view, double seconds) {
    constexpr double kSecondsLeftAlone = 4.0;
    constexpr double kDegreesInSecond = 4.0;
    secondsAlone_ += seconds;
    const bool keepsItsMiddle = subject_ || view.follow || Vec2{view.x, view.y} == Vec2{};
    // Trails would have to be drawn anew for each picture.
    if (inSpace(rules) && secondsAlone_ > kSecondsLeftAlone && keepsItsMiddle && view.trails == 0.0) {
        view.turn = std::remainder(view.turn + kDegreesInSecond * seconds, 360.0);
    }
}

void CameraRig::update(const World& world, const Census& census, View& view, Vec2 pixels, double lag, double seconds) {
    if (view.follow) {
        subject_.reset();
    }
    if (const auto place = subject_ ? locate(world, census, *subject_, view, lag) : std::nullopt) {
        // A particle stays put in the picture. A creature's centre jumps as members come and go, so that is eased.
        if (std::exchange(isOnSubject_, true) && subject_ && subject_->isParticle()) {
            camera_.centre = camera_.centre + *place - Vec2{view.x, view.y};
        }
        view.x = place->x;
        view.y = place->y;
    } else {
        subject_.reset();
    }
    goal_ = Camera{.pixels = pixels}.fittedTo(regionOf(view, world));
    const double gap = (goal_.centre - camera_.centre).length() + std::abs(goal_.span - camera_.span);
    if (std::exchange(isCutDue_, false) || gap * goal_.pixelsPerLength() < 0.1) {
        camera_ = goal_;
    } else {
        const double ease = view.follow ? kGentleEase : kQuickEase * (subject_ ? 2.0 : 1.0);
        camera_ = camera_.movedToward(goal_, 1.0 - std::exp2(-seconds / ease));
    }
}

void CameraRig::aim(View& view, const Camera& goal) {
    rest();
    goal_ = goal;
    view.x = goal.centre.x;
    view.y = goal.centre.y;
    view.span = goal.span;
    view.follow = false;
}

void CameraRig::drag(View& view, Vec2 pixels) {
    subject_.reset();
    camera_.centre = camera_.centre - pixels * (1.0 / camera_.pixelsPerLength());
    aim(view, camera_);
}

void CameraRig::orbit(View& view, Vec2 pixels) {
    const Vec2 degrees = pixels * (180.0 / std::min(camera_.pixels.x, camera_.pixels.y));
    view.turn = std::remainder(view.turn - degrees.x, 360.0);
    view.tilt = parameterOf<&View::tilt>().limits.clamp(view.tilt + degrees.y);
    rest();
}

void CameraRig::pan(View& view, Vec2 shares) {
    subject_.reset();
    aim(view, {goal_.centre + shares * goal_.span, goal_.span, goal_.pixels});
}

void CameraRig::zoom(View& view, const World& world, double factor, Vec2 pixel) {
    const double span = allowedSpan(world, goal_.span / factor);
    aim(view, subject_ ? goal_.zoomedTo(span, goal_.pixels * 0.5) : camera_.zoomedTo(span, pixel));
}

void CameraRig::fit(View& view, const World& world) {
    subject_.reset();
    if (world.rules.boundary == Boundary::Open) {
        aim(view, goal_.fittedTo(populatedRegion(world, camera_.attitude)));
        return;
    }
    // The same picture from the middle tile, so that the camera does not fly back over all that were crossed.
    camera_.centre = separation(world.rules, {}, camera_.centre);
    aim(view, {{}, 0.0, goal_.pixels});
}

void CameraRig::followPopulation(View& view, bool isOn) {
    aim(view, camera_);
    view.follow = isOn;
}

void CameraRig::follow(View& view, std::optional<Subject> subject) {
    aim(view, goal_);
    subject_ = subject;
    isOnSubject_ = false;
}

} // namespace corpuscle

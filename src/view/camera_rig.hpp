#pragma once

#include "analysis/census.hpp"
#include "analysis/creatures.hpp"
#include "analysis/lineage.hpp"
#include "view/camera.hpp"

namespace corpuscle {

/// A living creature and its heirs, or else a clump, or else one particle.
struct Subject {
    ParticleId particle = 0;
    ClumpId clump = 0;
    std::optional<Lineage> lineage;

    bool isParticle() const { return clump == 0 && !lineage; }
};

/// One of the creatures that findCreatures gives.
Subject subjectOf(const World& world, const Census& census, const CreatureBodies& creatures, std::size_t index);

/// Eases the camera toward what the view asks for. The user's moves change the view, so a save keeps them.
class CameraRig {
public:
    const Camera& camera() const { return camera_; }
    bool isMoving() const { return camera_ != goal_; }

    /// `lag` is how long before its present the world is drawn, and `seconds` have passed since the last call.
    void update(const World& world, const Census& census, View& view, Vec2 pixels, double lag, double seconds);

    /// The next update goes to the view at once, as for a new world.
    void cut();

    /// Moves the world with the hand, at once.
    void drag(View& view, Vec2 pixels);

    /// Turns a world in space with the hand.
    void orbit(View& view, Vec2 pixels);

    /// Goes slowly round a world in space, except for a few seconds after `rest`.
    void wander(const Rules& rules, View& view, double seconds);
    void rest() { secondsAlone_ = 0.0; }

    /// Moves the camera by these shares of the picture's shorter side.
    void pan(View& view, Vec2 shares);

    /// Above 1 comes closer. The point under `pixel` stays there, unless a subject is followed.
    void zoom(View& view, const World& world, double factor, Vec2 pixel);

    void fit(View& view, const World& world);
    void followPopulation(View& view, bool isOn);

    /// It ends when the subject is gone, or the user moves the camera.
    void follow(View& view, std::optional<Subject> subject);
    const std::optional<Subject>& subject() const { return subject_; }

private:
    void aim(View& view, const Camera& goal);

    Camera camera_;
    Camera goal_;
    bool isCutDue_ = true;
    std::optional<Subject> subject_;
    bool isOnSubject_ = false;
    double secondsAlone_ = 0.0;
};

} // namespace corpuscle

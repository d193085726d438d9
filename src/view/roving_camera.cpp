#include "view/roving_camera.hpp"

#include "step/life/feeding.hpp"
#include "step/life/senses.hpp"

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

constexpr double kWideSeconds = 12.0;
constexpr double kCloseSeconds = 20.0;
constexpr double kSecondsAfterDeath = 3.0;
constexpr double kEaseSeconds = 0.7;     ///< In which each stage of the camera goes half of the way.
constexpr double kCrossingSeconds = 8.0; ///< The least in which a followed creature would cross a still picture.
constexpr double kRimsInPicture = 8.0;

/// What multiplies the worth of each creature. A hunter that is after prey beats any other.
std::vector<double> thrillsOf(const World& world, const CreatureBodies& creatures) {
    constexpr double kThrillOfHunt = 100.0;
    std::vector<double> thrills(creatures.all.size(), 1.0);
    if (hasFoodWeb(world.rules) && thrills.size() == world.ecosystem.living.size()) {
        const std::vector<Outlook> outlooks = outlooksOf(world, creatures.all);
        for (std::size_t place = 0; place < thrills.size(); ++place) {
            const Individual& one = world.ecosystem.living[place];
            thrills[place] =
                isEating(world, one) || (outlooks[place].prey && one.genome.food > 0.0) ? kThrillOfHunt : 1.0;
        }
    }
    return thrills;
}

} // namespace

void RovingCamera::update(const World& world, const Census& census, Vec2 pixels, double seconds) {
    const bool isFirst = shots_ == 0;
    secondsLeft_ -= seconds;
    if (secondsLeft_ <= 0.0) {
        beginNextShot(world, census);
    }
    const bool wasFollowing = isFollowing();
    rig_.update(world, census, view_, pixels, 0.0, seconds);
    if (wasFollowing && !isFollowing()) {
        secondsLeft_ = std::min(secondsLeft_, kSecondsAfterDeath);
    }
    const Camera* leader = &rig_.camera();
    for (Camera& stage : eased_) {
        stage = isFirst ? *leader : stage.movedToward(*leader, 1.0 - std::exp2(-seconds / kEaseSeconds));
        leader = &stage;
    }
}

void RovingCamera::beginNextShot(const World& world, const Census& census) {
    const CreatureBodies creatures = shots_++ % 3 == 0 ? CreatureBodies{} : findCreatures(world);
    const double wide = Camera{.pixels = camera().pixels}.fittedTo(regionOf(whole_, world)).span;
    const auto travel = [&](const CreatureBody& one) {
        return one.velocity.length() * world.rules.dt * whole_.stepsPerSecond * kCrossingSeconds;
    };
    // Large ones that swim are best, unless they would rush the camera. The one in the middle has just been seen.
    const auto worth = [&](const CreatureBody& one) {
        const double away = wayInPicture(world.rules, camera().attitude, camera().centre, one.centre).length();
        const double liveliness = travel(one) > wide ? 0.05 : 0.2 + std::min(travel(one) / wide, 0.5);
        return away < one.rim() && isFollowing() ? 0.0 : std::sqrt(one.size) * liveliness / (1.0 + away / wide);
    };
    const std::vector<double> thrills = thrillsOf(world, creatures);
    const auto best = std::ranges::max_element(creatures.all, {}, [&](const CreatureBody& one) {
        return worth(one) * thrills[static_cast<std::size_t>(&one - creatures.all.data())];
    });
    if (best == creatures.all.end() || travel(*best) > 2.0 * wide) {
        rig_.follow(view_, std::nullopt);
        const Vec2 tile = Vec2{view_.x, view_.y} - wayInPicture(world.rules, {}, {}, {view_.x, view_.y});
        view_ = whole_;
        view_.x += tile.x;
        view_.y += tile.y;
        secondsLeft_ = kWideSeconds;
        return;
    }
    rig_.follow(view_, subjectOf(world, census, creatures, best - creatures.all.begin()));
    view_.span = std::min(0.8 * wide, std::max({kRimsInPicture * best->rim(), travel(*best), wide / 8.0}));
    secondsLeft_ = kCloseSeconds;
}

} // namespace corpuscle

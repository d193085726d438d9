#include "view/trail_log.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr double kHalfLivesKept = 9.0; ///< What is left after these is less than a dot's faintest shine.
constexpr double kHalfLivesOfGrownTrail = 6.0;

double stepsPerHalfLife(const View& view) {
    return view.trails * view.stepsPerSecond;
}

std::size_t mostMoments(const World& world, const View& view) {
    constexpr std::size_t kMostParticles = 2'000'000;
    return view.trails > 0.0 ? std::min<std::size_t>(480, kMostParticles / (world.particles.size() + 1)) : 0;
}

/// The steps from one moment to the next.
double spacingOf(const World& world, const View& view) {
    return kHalfLivesKept * stepsPerHalfLife(view) /
           static_cast<double>(std::max<std::size_t>(mostMoments(world, view), 1));
}

} // namespace

double longestStreak(const View& view) {
    constexpr double kSeconds = 0.15;
    constexpr double kStepsInSlowMotion = 4.0;
    return std::max(kSeconds * view.stepsPerSecond, kStepsInSlowMotion);
}

bool goesOnFrom(const World& earlier, const World& world) {
    return earlier.seed == world.seed && earlier.step <= world.step &&
           (earlier.step < world.step || &earlier == &world || earlier.particles.x == world.particles.x);
}

TrailLog::TrailLog(Moments moments, const World& present) : moments_(std::move(moments)) {
    // A world that has gone on for a while since has left them behind.
    if (!moments_.empty() &&
        present.step - moments_.back()->step > moments_.back()->step - moments_.front()->step + 1) {
        moments_.clear();
    }
    for (std::size_t place = 0; place < moments_.size(); ++place) {
        const World& next = place + 1 < moments_.size() ? *moments_[place + 1] : present;
        widestGiven_ = std::max(widestGiven_, static_cast<double>(next.step - moments_[place]->step));
    }
}

TrailLog::Moments TrailLog::unbroken(const World& present, const View& view) const {
    Moments kept;
    const World* later = &present;
    for (auto moment = moments_.rbegin(); moment != moments_.rend() && view.trails > 0.0; ++moment) {
        if ((*moment)->step >= later->step) {
            continue;
        }
        if (static_cast<double>(later->step - (*moment)->step) > widestGap(*later, view)) {
            break;
        }
        kept.insert(kept.begin(), *moment);
        later = moment->get();
    }
    return kept;
}

double TrailLog::widestGap(const World& world, const View& view) const {
    return std::max(widestGiven_, spacingOf(world, view) + longestStreak(view));
}

bool TrailLog::wants(const World& world, const View& view) const {
    return mostMoments(world, view) > 0 &&
           (moments_.empty() || static_cast<double>(world.step - moments_.back()->step) > spacingOf(world, view));
}

void TrailLog::record(const std::shared_ptr<const World>& world, const View& view) {
    if (latest_ && latest_->step == world->step && goesOnFrom(*latest_, *world)) {
        return; // While time stands still, trails can be shortened and lengthened again.
    }
    const std::size_t most = mostMoments(*world, view);
    if (most == 0 || (latest_ && !goesOnFrom(*latest_, *world))) {
        moments_.clear();
    }
    latest_ = most > 0 ? world : nullptr;
    if (wants(*world, view)) {
        moments_.push_back(world);
    }
    const auto isFaded = [&](const World& moment) {
        return static_cast<double>(world->step - moment.step) > kHalfLivesKept * stepsPerHalfLife(view);
    };
    while (moments_.size() > most || (moments_.size() > 1 && isFaded(*moments_[1]))) {
        moments_.erase(moments_.begin());
    }
}

double TrailLog::stepsUntilGrown(const World& world, const View& view) const {
    if (moments_.empty() || moments_.size() == mostMoments(world, view)) {
        return 0.0;
    }
    return std::max(0.0, kHalfLivesOfGrownTrail * stepsPerHalfLife(view) -
                             static_cast<double>(world.step - moments_.front()->step));
}

} // namespace corpuscle

#include "sandbox/timeline.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// Thinning leaves keyframes at most this many usual intervals apart.
constexpr Moment kWidestGap = 16;

} // namespace

void Timeline::recordKeyframe(std::shared_ptr<const State> state) {
    if (keyframes_.back().moment != end_) {
        keyframes_.push_back({end_, std::move(state)});
    }
}

const Edit* Timeline::editAfter(Moment moment) const {
    const auto found = edits_.find(moment);
    return found == edits_.end() ? nullptr : found->second.get();
}

const Timeline::Keyframe& Timeline::keyframeFor(Moment moment) const {
    return *std::prev(std::ranges::upper_bound(keyframes_, moment, {}, &Keyframe::moment));
}

void Timeline::cutAt(Moment moment) {
    std::erase_if(keyframes_, [moment](const Keyframe& keyframe) { return keyframe.moment > moment; });
    edits_.erase(edits_.lower_bound(moment), edits_.end());
    end_ = moment;
}

bool Timeline::thin() {
    std::size_t best = 0;
    double leastLoss = 0.0;
    for (std::size_t index = 1; index + 1 < keyframes_.size(); ++index) {
        const Moment gap = keyframes_[index + 1].moment - keyframes_[index - 1].moment;
        const double loss = static_cast<double>(gap) / static_cast<double>(end_ - keyframes_[index].moment);
        if (gap <= kWidestGap * keyframeInterval(keyframes_[index].state->world) && (best == 0 || loss < leastLoss)) {
            best = index;
            leastLoss = loss;
        }
    }
    if (best != 0) {
        keyframes_.erase(keyframes_.begin() + static_cast<std::ptrdiff_t>(best));
    }
    return best != 0;
}

bool Timeline::dropOldest() {
    if (keyframes_.size() < 2) {
        return false;
    }
    keyframes_.erase(keyframes_.begin());
    edits_.erase(edits_.begin(), edits_.lower_bound(begin()));
    return true;
}

Moment Timeline::keyframeInterval(const World& world) {
    constexpr std::size_t kParticleStepsPerReplay = 300'000;
    return std::clamp<Moment>(kParticleStepsPerReplay / (world.particles.size() + 1), 8, 200);
}

} // namespace corpuscle

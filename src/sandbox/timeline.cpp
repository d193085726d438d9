#include "sandbox/timeline.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// Thinning leaves keyframes at most this many usual intervals apart.
constexpr Tick kWidestGap = 16;

} // namespace

void Timeline::recordStep(DeviceChoice device) {
    if (deviceAfter(end_) != device) {
        devices_[end_] = device;
    }
    ++end_;
}

DeviceChoice Timeline::deviceAfter(Tick tick) const {
    const auto later = devices_.upper_bound(tick);
    return later == devices_.begin() ? DeviceChoice::Processor : std::prev(later)->second;
}

void Timeline::recordKeyframe(std::shared_ptr<const State> state) {
    if (keyframes_.back().tick != end_) {
        keyframes_.push_back({end_, std::move(state)});
    }
}

const Edit* Timeline::editAfter(Tick tick) const {
    const auto found = edits_.find(tick);
    return found == edits_.end() ? nullptr : found->second.get();
}

const Timeline::Keyframe& Timeline::keyframeFor(Tick tick) const {
    return *std::prev(std::ranges::upper_bound(keyframes_, tick, {}, &Keyframe::tick));
}

void Timeline::cutAt(Tick tick) {
    std::erase_if(keyframes_, [tick](const Keyframe& keyframe) { return keyframe.tick > tick; });
    edits_.erase(edits_.lower_bound(tick), edits_.end());
    devices_.erase(devices_.lower_bound(tick), devices_.end());
    end_ = tick;
}

bool Timeline::thin() {
    std::size_t best = 0;
    double leastLoss = 0.0;
    for (std::size_t index = 1; index + 1 < keyframes_.size(); ++index) {
        const Tick gap = keyframes_[index + 1].tick - keyframes_[index - 1].tick;
        const double loss = static_cast<double>(gap) / static_cast<double>(end_ - keyframes_[index].tick);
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

Tick Timeline::keyframeInterval(const World& world) {
    constexpr std::size_t kParticleStepsPerReplay = 300'000;
    return std::clamp<Tick>(kParticleStepsPerReplay / (world.particles.size() + 1), 8, 200);
}

} // namespace corpuscle

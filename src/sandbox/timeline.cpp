#include "sandbox/timeline.hpp"

#include <algorithm>

namespace corpuscle {
namespace {

/// Thinning leaves keyframes at most this many usual intervals apart.
constexpr Tick kWidestGap = 16;

} // namespace

const Stretch* stretchWith(std::span<const Stretch> stretches, std::uint64_t step) {
    const auto found = std::ranges::lower_bound(stretches, step, {}, &Stretch::lastStep);
    return found != stretches.end() && found->firstStep <= step ? &*found : nullptr;
}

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
    return found == edits_.end() ? nullptr : found->second.edit.get();
}

const Timeline::Keyframe& Timeline::keyframeFor(Tick tick) const {
    return *std::prev(std::ranges::upper_bound(keyframes_, tick, {}, &Keyframe::tick));
}

std::vector<Stretch> Timeline::stretches() const {
    const State& first = *keyframes_.front().state;
    const Epoch epoch = edits_.empty() ? first.epoch : edits_.rbegin()->second.epoch;
    std::vector<Stretch> all; // Latest first.
    Tick end = end_;
    const auto consider = [&](Tick tick, Epoch itsEpoch, std::uint64_t step) {
        if (itsEpoch == epoch && (end > tick || all.empty())) {
            all.push_back({tick, step, step + (end - tick)});
        }
        end = tick - 1;
    };
    std::ranges::for_each(edits_.rbegin(), edits_.rend(),
                          [&](const auto& one) { consider(one.first + 1, one.second.epoch, one.second.step); });
    consider(begin(), first.epoch, first.world.step);

    // Each goes on from the latest that reaches its first step. A resumed past may have a gap there instead.
    std::vector<Stretch> found;
    for (auto next = all.begin(); next != all.end();) {
        found.push_back(*next++);
        found.back().lastStep = found.size() > 1 ? std::min(found.back().lastStep, found[found.size() - 2].firstStep)
                                                 : found.back().lastStep;
        const std::uint64_t step = found.back().firstStep;
        const auto isEarlier = [&](const Stretch& one) { return one.firstStep < step; };
        const auto joining =
            std::find_if(next, all.end(), [&](const Stretch& one) { return isEarlier(one) && one.lastStep >= step; });
        next = joining != all.end() ? joining : std::find_if(next, all.end(), isEarlier);
    }
    std::ranges::reverse(found);
    return found;
}

std::span<const Timeline::Keyframe> Timeline::keyframesIn(const Stretch& stretch) const {
    const Tick last = stretch.tick + (stretch.lastStep - stretch.firstStep);
    const auto change = devices_.upper_bound(stretch.tick);
    if (deviceAfter(stretch.tick) != DeviceChoice::Processor || (change != devices_.end() && change->first < last)) {
        return {};
    }
    return {std::ranges::lower_bound(keyframes_, stretch.tick, {}, &Keyframe::tick),
            std::ranges::upper_bound(keyframes_, last, {}, &Keyframe::tick)};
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
        const Tick usual = keyframeInterval(keyframes_[index].state->world, deviceAfter(keyframes_[index].tick));
        if (gap <= kWidestGap * usual && (best == 0 || loss < leastLoss)) {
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

Tick Timeline::keyframeInterval(const World& world, DeviceChoice device) {
    constexpr std::size_t kParticleStepsPerReplay = 300'000;
    constexpr Tick kLongest = 200; // A card is quick to replay, and slow to give its particles back.
    return device == DeviceChoice::Gpu
               ? kLongest
               : std::clamp<Tick>(kParticleStepsPerReplay / (world.particles.size() + 1), 8, kLongest);
}

} // namespace corpuscle

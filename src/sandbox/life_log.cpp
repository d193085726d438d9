#include "sandbox/life_log.hpp"

#include <algorithm>
#include <utility>

namespace corpuscle {

void LifeLog::record(const Frame& frame) {
    const World& world = frame.state->world;
    if (frame.history.now < frame.history.end) {
        const auto later = std::ranges::upper_bound(entries_, world.step, {}, &Entry::step);
        shown_ = frame.state->epoch == epoch_ ? later - entries_.begin() : 0;
        return;
    }
    if (std::exchange(lastCensus_, frame.census) != frame.census) {
        const bool isNewWorld = std::exchange(epoch_, frame.state->epoch) != frame.state->epoch;
        const bool hasLived = world.ecosystem.nextId != Ecosystem{}.nextId;
        std::erase_if(entries_,
                      [&](const Entry& entry) { return isNewWorld || !hasLived || entry.step >= world.step; });
        if (hasLived) {
            append({world.step, frame.census->life()});
        }
    }
    shown_ = entries_.size();
}

void LifeLog::append(Entry entry) {
    if (entries_.size() < kMostEntries / 4) { // It is new, or much of it has been undone.
        stride_ = 1;
    }
    if (entries_.size() >= 2 && entries_.back().step - entries_[entries_.size() - 2].step < stride_) {
        entries_.pop_back();
    }
    if (entries_.size() == kMostEntries) {
        stride_ = 2 * (entry.step - entries_.front().step) / kMostEntries;
        std::vector<Entry> kept;
        for (Entry& old : entries_) {
            if (kept.empty() || old.step >= kept.back().step + stride_) {
                kept.push_back(std::move(old));
            }
        }
        entries_ = std::move(kept);
    }
    entries_.push_back(std::move(entry));
}

} // namespace corpuscle

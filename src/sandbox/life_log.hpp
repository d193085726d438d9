#pragma once

#include "sandbox/frame.hpp"

#include <span>

namespace corpuscle {

/// The life cycle's totals over the whole time that a world has been watched. The longer that is, the farther apart
/// its entries lie, so its memory is bounded.
class LifeLog {
public:
    struct Entry {
        std::uint64_t step;
        LifeTotals life;
    };

    static constexpr std::size_t kMostEntries = 200;

    /// Call it for each frame. Another world starts afresh, and undo drops what came later. Scrubbing only hides it.
    void record(const Frame& frame);

    /// In order of time, from the first creature to the last frame.
    std::span<const Entry> entries() const { return std::span(entries_).first(shown_); }

private:
    void append(Entry entry);

    std::vector<Entry> entries_;
    std::size_t shown_ = 0;
    std::uint64_t stride_ = 1; ///< The fewest steps between two entries, but for the last.
    std::shared_ptr<const Census> lastCensus_;
    Epoch epoch_ = 0;
};

} // namespace corpuscle

#pragma once

#include "sandbox/chronicle.hpp"

#include <deque>

namespace corpuscle {

/// The recent course of the populations, the kinetic energy, the momentum and the number of creatures.
class Plots {
public:
    /// Call it for each frame, also while the plots are folded away.
    void record(const Frame& frame);

    /// Evolution is slow, so its plots come from the whole chronicle.
    void draw(const Rules& rules, std::span<const Chronicle::Entry> chronicle) const;

    struct Sample {
        std::uint64_t step;
        Totals totals;
        std::size_t creatures;
    };

private:
    std::deque<Sample> samples_;
    std::shared_ptr<const Census> lastCensus_;
    Epoch epoch_ = 0;
};

} // namespace corpuscle

#pragma once

#include "app/background.hpp"
#include "play/notices.hpp"
#include "step/measures.hpp"

namespace corpuscle {

/// A world's totals over the last minutes, for the plots. It also tells the user if energy is not kept as it should be.
class PlotLog {
public:
    /// In a crowd, only some have the energy.
    struct Entry : Sample {
        Tick tick = 0;
        std::size_t creatures = 0;      ///< The living, or else the clumps.
        std::optional<ParticleId> body; ///< The one that was selected, under gravity alone.
        Energy bodyEnergy;
    };

    /// A larger world's potential would take seconds to sum.
    static constexpr std::size_t kMostForEnergy = 20'000;

    PlotLog(Editor& editor, Notices& notices) : editor_(editor), notices_(notices) {}

    /// Call it for each frame, also while the plots are folded away.
    void update(std::optional<ParticleId> selected);

    /// Has the energy of the next sample summed, even in a world that is not meant to keep it.
    void askForEnergy() { isAsked_ = true; }

    /// Oldest first.
    const std::deque<Entry>& samples() const { return samples_; }

    std::string asCsv() const;

private:
    /// Between two edits, the ticks of history and the steps of the world go up together.
    using Stretch = std::pair<Epoch, std::uint64_t>;

    void recallPresent(const Frame& frame);
    void record(const Frame& frame, std::optional<ParticleId> selected);
    void measureEnergy(const Frame& frame);
    void judge(const State& state, const Stretch& stretch, const Energy& energy);

    Editor& editor_;
    Notices& notices_;
    std::deque<Entry> samples_;
    std::optional<std::pair<Epoch, std::deque<Entry>>> present_; ///< While an earlier moment is shown.
    std::uint64_t returns_ = 0;
    std::shared_ptr<const Census> lastCensus_;
    std::shared_ptr<const Census> measuredCensus_;
    Epoch epoch_ = 0;
    bool isAsked_ = false;
    Clock::time_point restsUntil_;
    std::optional<std::pair<Stretch, Energy>> start_;
    std::optional<Epoch> toldIn_;
    Background jobs_{[] {}}; ///< Last, so that its jobs end before what they use.
};

} // namespace corpuscle

#pragma once

#include "step/forces/cell_grid.hpp"

namespace corpuscle {

/// The pairs to sum, cut into tasks of a bounded length: Mesa's software driver silently ends a shader's loops after
/// 65,535 passes, and a system resets a card that is busy for seconds.
class Schedule {
public:
    static constexpr std::uint32_t kBlock = 64;
    static constexpr std::uint32_t kMostSources = 16'384;

    /// Both as the shader has them.
    struct Task {
        std::uint32_t first;
        std::uint32_t count;
        std::uint32_t firstRun;
        std::uint32_t endRun;
    };
    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
    };

    /// No two tasks of a round have the same receivers.
    using Round = std::vector<Task>;

    /// Each particle with those that are near it. They must be in the grid's order.
    void planNeighbours(const CellGrid& grid);

    /// Each of `count` particles with those from `begin` on, as many as one task may take.
    void planSlice(std::uint32_t count, std::uint32_t begin);

    const std::vector<Round>& rounds() const { return rounds_; }
    const std::vector<Run>& runs() const { return runs_; }

private:
    std::vector<Round> rounds_;
    std::vector<Run> runs_;
};

} // namespace corpuscle

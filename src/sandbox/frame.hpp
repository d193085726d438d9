#pragma once

#include "analysis/census.hpp"
#include "sandbox/sandbox.hpp"
#include "view/pacer.hpp"

namespace corpuscle {

/// All that is needed to draw the world and fill the panels. It never changes once it is published.
struct Frame {
    std::shared_ptr<const State> state;
    std::shared_ptr<const Census> census; ///< It may be a few steps older than the state.
    History history;
    std::optional<Vec2> watchedForce; ///< On the particle that Watch named.
    std::uint64_t commandsDone = 0;   ///< Until this reaches the number sent, the frame does not show them all.
    bool isPaused = false;
    bool isCatchingUp = false; ///< A Seek or an Advance is under way.
    bool decayIsCapped = false;
    std::vector<double> firingRates; ///< For each reaction, in a recent step.
    double stepsPerSecond = 0.0;     ///< As measured.
    Clock::time_point steppedAt;
    DeviceChoice device = DeviceChoice::Processor;
    std::optional<std::uint64_t> destination; ///< The step of a Travel that is under way.
    std::uint64_t arrivals = 0;               ///< How many have reached their step.

    std::shared_ptr<const World> world() const { return {state, &state->world}; }
};

} // namespace corpuscle

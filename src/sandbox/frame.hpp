#pragma once

#include "analysis/census.hpp"
#include "sandbox/sandbox.hpp"
#include "view/pacer.hpp"

namespace corpuscle {

/// The timeline as far as it leads to the present world, if that has a history.
struct Past {
    struct Keyframe {
        std::uint64_t step;
        std::size_t stretch;
        std::weak_ptr<const State> state; ///< Or the timeline could not free it.
    };

    std::vector<Stretch> stretches;
    std::vector<Keyframe> keyframes;
};

/// All that is needed to draw the world and fill the panels. It never changes once it is published.
struct Frame {
    std::shared_ptr<const State> state;
    std::shared_ptr<const Census> census; ///< It may be a few steps older than the state.
    History history;
    std::optional<Vec3> watchedForce; ///< On the particle that Watch named.
    std::uint64_t commandsDone = 0;   ///< Until this reaches the number sent, the frame does not show them all.
    bool isPaused = false;
    bool isCatchingUp = false; ///< A Seek or an Advance is under way.
    bool decayIsCapped = false;
    std::vector<double> firingRates; ///< For each reaction, in a recent step.
    double stepsPerSecond = 0.0;     ///< As measured.
    Clock::time_point steppedAt;
    bool hasGpu = false;                      ///< One was chosen, and has not failed.
    bool isOnGpu = false;                     ///< It takes this world's steps.
    std::optional<ParticleBuffers> buffers;   ///< The present particles, if `state` is a few steps older.
    std::optional<std::uint64_t> destination; ///< The step of a Travel that is under way, or held.
    std::uint64_t arrivals = 0;               ///< How many have reached their step.
    bool isHurrying = false;
    std::shared_ptr<const State> present; ///< At the timeline's end. It is `state`, unless that lies in the past.
    std::shared_ptr<const Past> past;     ///< As old as the census.

    /// How far along the timeline it is, or along the way to its destination.
    double shareOfTime() const {
        const std::uint64_t done = destination ? state->world.step : history.now - history.begin;
        const std::uint64_t all = destination.value_or(history.end - history.begin);
        return all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 1.0;
    }

    bool isBehind(const View& view) const {
        return !isCatchingUp && stepsPerSecond > 0.0 && stepsPerSecond < 0.9 * view.stepsPerSecond;
    }

    std::shared_ptr<const World> world() const { return {state, &state->world}; }
};

} // namespace corpuscle

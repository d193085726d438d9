#pragma once

#include "edits/state.hpp"

#include <functional>
#include <map>
#include <memory>

namespace corpuscle {

/// Tells which of the worlds that are left are worth keeping: those that were edited, or had run for a minute, since
/// they were last kept.
class Departures {
public:
    static constexpr double kSecondsWorthKeeping = 60.0;

    void noteEdit(Epoch epoch) { efforts_[epoch].isEdited = true; }
    void noteStep(Epoch epoch) { efforts_[epoch].seconds += secondsPerStep; }

    /// For another world, or another course of this one.
    void leave(const std::shared_ptr<const State>& state);
    /// For another moment of this world, as undo does. What is undone is not wanted, but a long run since then is.
    void rewind(const std::shared_ptr<const State>& state, std::uint64_t step);

    double secondsPerStep = 0.0;
    std::function<void(std::shared_ptr<const State>)> keep = [](const auto& /*state*/) {};

private:
    struct Effort {
        bool isEdited = false;
        double seconds = 0.0;
    };

    std::map<Epoch, Effort> efforts_;
};

} // namespace corpuscle

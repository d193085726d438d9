#include "sandbox/departures.hpp"

namespace corpuscle {

void Departures::leave(const std::shared_ptr<const State>& state) {
    if (const Effort effort = efforts_[state->epoch]; effort.isEdited || effort.seconds >= kSecondsWorthKeeping) {
        efforts_.erase(state->epoch);
        keep(state);
    }
}

void Departures::rewind(const std::shared_ptr<const State>& state, std::uint64_t step) {
    const double secondsUndone = (static_cast<double>(state->world.step) - static_cast<double>(step)) * secondsPerStep;
    if (secondsUndone >= kSecondsWorthKeeping && efforts_[state->epoch].seconds >= kSecondsWorthKeeping) {
        leave(state);
    }
}

} // namespace corpuscle

#pragma once

#include "sandbox/frame.hpp"

#include <algorithm>

namespace corpuscle {

/// Says when steps are due. A machine that cannot keep up shows slower time, and never rushes to make up for it.
class Pacer {
public:
    void setPace(double stepsPerSecond, Clock::time_point now) {
        constexpr double kLongestWait = 3600.0;
        interval_ = std::chrono::duration_cast<Clock::duration>(
            std::chrono::duration<double>(std::min(1.0 / stepsPerSecond, kLongestWait)));
        due_ = std::min(due_, now + interval_);
    }

    void restart(Clock::time_point now) {
        due_ = countingSince_ = now;
        counted_ = 0;
    }

    Clock::time_point due() const { return due_; }

    void noteStep(Clock::time_point now) {
        due_ = std::max(due_ + interval_, now - kLongestDebt);
        ++counted_;
        if (const double seconds = secondsBetween(countingSince_, now); seconds >= 1.0) {
            measured_ = counted_ / seconds;
            countingSince_ = now;
            counted_ = 0;
        }
    }

    double measuredPace() const { return measured_; }

private:
    static constexpr std::chrono::milliseconds kLongestDebt{50};

    Clock::duration interval_{};
    Clock::time_point due_;
    Clock::time_point countingSince_;
    int counted_ = 0;
    double measured_ = 0.0;
};

} // namespace corpuscle

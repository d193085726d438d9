#pragma once

#include <algorithm>
#include <chrono>

namespace corpuscle {

using Clock = std::chrono::steady_clock;

inline double secondsBetween(Clock::time_point from, Clock::time_point to) {
    return std::chrono::duration<double>(to - from).count();
}

/// The steps, up to 1, by which a picture is drawn behind the last step, so that slow motion glides.
inline double lagBehindStep(double secondsSinceStep, double stepsPerSecond) {
    constexpr double kSlowMotion = 50.0; // Steps a second.
    return stepsPerSecond > kSlowMotion ? 0.0 : std::clamp(1.0 - secondsSinceStep * stepsPerSecond, 0.0, 1.0);
}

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

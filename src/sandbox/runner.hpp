#pragma once

#include "sandbox/frame.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace corpuscle {
namespace command {

struct Apply {
    Edit edit;
    UndoGroup group;
};
struct Resume {
    std::vector<Waypoint> waypoints;
    UndoGroup group;
};
struct Undo {};
struct Redo {};
struct OtherFuture {};
/// The window is about to close.
struct Leave {};
struct Pause {
    bool isPaused;
};
/// Pauses, and then goes on by this many ticks.
struct Advance {
    std::uint64_t ticks;
};
/// Runs a world that was just opened, and is paused, along a route at full speed and on the processor, and pauses at
/// its end. A pause on the way holds it, and any other command that moves or changes the world ends it.
struct Travel {
    Route route;
};
/// Pauses, and goes to a tick.
struct Seek {
    Tick tick;
};
/// Goes to `lead` steps before a step of the present world, and plays on. It fails if that step cannot be reached.
struct Visit {
    std::uint64_t step;
    std::uint64_t lead;
};
/// Runs at full speed, with few frames, until it is paused or played.
struct Hurry {};
struct Pace {
    double stepsPerSecond;
};
/// Asks for the force on a particle in each frame.
struct Watch {
    std::optional<ParticleId> particle;
};
struct HistoryBytes {
    std::size_t bytes;
};

/// As Sandbox::useGpu.
struct UseGpu {
    std::shared_ptr<Device> gpu;
    std::optional<Epoch> onlyFor;
};
/// Whether frames may bring the card's buffers, and a new state only as often as a census.
struct DrawFromGpu {
    bool isOn;
};
} // namespace command

using Command =
    std::variant<command::Apply, command::Resume, command::Visit, command::Hurry, command::Undo, command::Redo,
                 command::OtherFuture, command::Leave, command::Pause, command::Advance, command::Travel, command::Seek,
                 command::Pace, command::Watch, command::HistoryBytes, command::UseGpu, command::DrawFromGpu>;

/// Runs a Sandbox on a thread of its own, at a pace that is tied to the clock and not to the display.
/// Commands go in and frames come out. No call waits for a step.
class Runner {
public:
    /// `onNews` is called on that thread when there is a new frame or error, to wake whoever shows them. If it is
    /// empty there is no thread, and the owner calls `work`.
    Runner(State start, double stepsPerSecond, int threads, std::function<void()> onNews, bool isPaused = false);
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner();

    /// Commands run in order, between steps. Returns how many have been sent.
    std::uint64_t send(Command command);

    bool hasThread() const { return thread_.joinable(); }

    /// Without one: obeys the commands, and takes the steps that are due, for about so many seconds at most. Returns
    /// the seconds until there is more to do, which are infinite in a pause.
    double work(double seconds);

    /// The newest frame. A running world makes the next one only after this call, so none is copied in vain.
    std::shared_ptr<const Frame> takeFrame();

    /// The messages of refused edits and failed steps since the last call.
    std::vector<std::string> takeErrors();

    /// The worlds worth keeping that were left since the last call, each as it last was.
    std::vector<std::shared_ptr<const State>> takeLeftWorlds();

private:
    class Loop;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<Command> inbox_;
    std::uint64_t sent_ = 0;
    std::shared_ptr<const Frame> frame_;
    bool frameWasTaken_ = false;
    std::vector<std::string> errors_;
    std::vector<std::shared_ptr<const State>> leftWorlds_;
    bool isStopping_ = false;

    std::unique_ptr<Loop> loop_;
    std::thread thread_;
};

} // namespace corpuscle

#include "sandbox/runner.hpp"

#include "model/failure.hpp"
#include "model/particle_columns.hpp"
#include "model/plan.hpp"
#include "view/pacer.hpp"

#include <utility>

namespace corpuscle {

using namespace std::chrono_literals;

namespace {

Past pastOf(const Timeline& timeline) {
    Past past{timeline.stretches()};
    for (std::size_t stretch = 0; stretch < past.stretches.size(); ++stretch) {
        for (const Timeline::Keyframe& keyframe : timeline.keyframesIn(past.stretches[stretch])) {
            if (keyframe.state->hand.isIdle()) {
                past.keyframes.push_back({keyframe.state->world.step, stretch, keyframe.state});
            }
        }
    }
    return past;
}

} // namespace

/// The part of a Runner that lives on its thread.
class Runner::Loop {
public:
    Loop(Runner& runner, State start, double pace, int threads, std::function<void()> onNews, bool isPaused)
        : runner_(runner), onNews_(std::move(onNews)), sandbox_(std::move(start), threads) {
        sandbox_.departures().keep = [this](std::shared_ptr<const State> state) {
            const std::scoped_lock lock(runner_.mutex_);
            runner_.leftWorlds_.push_back(std::move(state));
        };
        obey(command::Pace{pace});
        obey(command::Pause{isPaused});
        runner_.frame_ = makeFrame();
        if (!shown_) {
            throw std::bad_alloc();
        }
    }

    void run() {
        while (const auto commands = waitForWork()) {
            turn(*commands);
            if (publish()) {
                onNews_();
            }
        }
    }

    double runFor(double seconds) {
        const Clock::time_point start = Clock::now();
        for (;;) {
            turn(std::exchange(runner_.inbox_, {}), seconds > 0.0);
            const double wait = is<Running>() ? secondsBetween(Clock::now(), pacer_.due()) : 0.0;
            if (is<Paused>() || wait > 0.0 || secondsBetween(start, Clock::now()) >= seconds) {
                return is<Paused>() ? HUGE_VAL : std::max(wait, 0.0);
            }
        }
    }

    /// Returns whether there is a new frame.
    bool publish() {
        // A short replay is not shown, or scrubbing would flicker between each keyframe and its goal.
        const bool canWait = isCatchingUp() && !(is<Travelling>() && needsState_);
        if (!hasNews_ || (canWait && Clock::now() - publishedAt_ < 250ms)) {
            return false;
        }
        {
            const std::scoped_lock lock(runner_.mutex_);
            if (!runner_.frameWasTaken_) {
                return false;
            }
        }
        std::shared_ptr<const Frame> frame = makeFrame();
        {
            const std::scoped_lock lock(runner_.mutex_);
            std::swap(runner_.frame_, frame);
            runner_.frameWasTaken_ = false;
        }
        hasNews_ = false;
        publishedAt_ = Clock::now();
        return true;
    }

    bool wakesOwner() const { return onNews_ != nullptr; }

private:
    /// What the loop does: wait, keep the pace, or carry out a command at full speed.
    struct Paused {};
    struct Running {};
    struct Travelling {};
    using Activity = std::variant<Paused, Running, command::Seek, command::Advance, Travelling, command::Hurry>;

    template <class... Kinds>
    bool is() const {
        return (std::holds_alternative<Kinds>(activity_) || ...);
    }
    bool isCatchingUp() const { return !is<Paused, Running>(); }
    bool isPaused() const { return is<Paused>() || (isCatchingUp() && !is<Travelling>() && !runsAfterwards_); }

    void turn(const std::vector<Command>& commands, bool mayStep = true) {
        for (const Command& command : commands) {
            guarded([&] { std::visit([this](const auto& one) { this->obey(one); }, command); });
            const auto* apply = std::get_if<command::Apply>(&command);
            needsState_ = needsState_ || apply == nullptr || !std::holds_alternative<SetCurrent>(apply->edit);
            ++commandsDone_;
            hasNews_ = true;
        }
        if (mayStep) {
            guarded([this] { work(); });
        }
        if (const auto failure = sandbox_.takeDeviceFailure()) {
            guarded([&] { throw Error(*failure); });
        }
    }

    /// Empty when the runner is stopping.
    std::optional<std::vector<Command>> waitForWork() {
        std::unique_lock lock(runner_.mutex_);
        const auto isCalled = [this] {
            return runner_.isStopping_ || !runner_.inbox_.empty() || (hasNews_ && runner_.frameWasTaken_);
        };
        if (is<Running>()) {
            runner_.wake_.wait_until(lock, pacer_.due(), isCalled);
        } else if (is<Paused>()) {
            runner_.wake_.wait(lock, isCalled);
        }
        return runner_.isStopping_ ? std::nullopt : std::optional(std::exchange(runner_.inbox_, {}));
    }

    /// Returns whether it succeeded.
    template <class Action>
    bool guarded(Action action) {
        const std::optional<std::string> cause = failureOf(action);
        if (cause) {
            const std::scoped_lock lock(runner_.mutex_);
            runner_.errors_.push_back(*cause);
            hasNews_ = true;
        }
        return !cause;
    }

    void obey(const command::Apply& apply) {
        endTravel();
        finishSeek();
        sandbox_.apply(apply.edit, apply.group);
    }
    void obey(const command::Resume& resume) {
        endTravel();
        finishSeek();
        sandbox_.resume(resume.waypoints, resume.group);
    }
    void obey(command::Undo /*undo*/) { jump(&Sandbox::undo); }
    void obey(command::Redo /*redo*/) { jump(&Sandbox::redo); }
    void obey(command::OtherFuture /*other*/) { jump(&Sandbox::returnToOtherFuture); }
    void obey(command::Leave /*leave*/) {
        finishSeek();
        sandbox_.leaveFuture();
    }

    void obey(command::Pause pause) {
        runsAfterwards_ = !pause.isPaused;
        if (route_ && !pause.isPaused) {
            obey(command::Travel{*route_});
        } else if (!is<command::Seek, command::Advance>()) {
            settle();
        }
    }
    void obey(command::Advance advance) {
        finishSeek();
        const auto* earlier = std::get_if<command::Advance>(&activity_);
        advance.ticks += earlier != nullptr ? earlier->ticks : 0;
        begin(advance.ticks > 0 ? Activity(advance) : Paused{});
    }
    void obey(const command::Travel& travel) {
        finishSeek();
        begin(Travelling{});
        route_ = travel.route;
        pacer_.restart(Clock::now());
    }
    void obey(command::Seek seek) { begin(seek); }
    void obey(command::Visit visit) {
        const std::vector<Stretch> stretches = sandbox_.timeline().stretches();
        const Stretch* stretch = stretchWith(stretches, visit.step);
        if (stretch == nullptr) {
            throw Error(std::string(kOutOfReach));
        }
        begin(command::Seek{stretch->tick + (visit.step - stretch->firstStep) -
                            std::min(visit.lead, visit.step - stretch->firstStep)});
        runsAfterwards_ = true;
    }
    void obey(command::Hurry hurry) {
        finishSeek();
        begin(hurry);
        runsAfterwards_ = true;
    }
    void obey(command::Pace pace) {
        pace_ = pace.stepsPerSecond;
        pacer_.setPace(pace_, Clock::now());
    }

    void obey(command::Watch watch) {
        watched_ = watch.particle;
        watchedForce_.reset();
        nextCensus_ = {};
    }
    void obey(command::HistoryBytes history) { sandbox_.setHistoryBytes(history.bytes); }

    void obey(const command::UseGpu& use) { sandbox_.useGpu(use.gpu, use.onlyFor); }
    void obey(command::DrawFromGpu draw) { drawsFromGpu_ = draw.isOn; }

    void begin(Activity activity) {
        activity_ = activity;
        runsAfterwards_ = false;
        route_.reset();
    }

    void settle() {
        activity_ = runsAfterwards_ ? Activity(Running{}) : Paused{};
        pacer_.restart(Clock::now());
    }

    void endTravel() {
        route_.reset();
        if (is<Travelling>()) {
            obey(command::Pause{false});
        }
    }

    void jump(void (Sandbox::*move)()) {
        endTravel();
        if (is<command::Seek>()) {
            settle();
        }
        (sandbox_.*move)();
    }

    void finishSeek() {
        while (is<command::Seek>()) {
            work();
        }
    }

    /// Does one step's worth of the activity. A failure leaves the world paused.
    void work() {
        const bool isBehind = is<Running>() && pacer_.measuredPace() > 0.0 && pacer_.measuredPace() < pace_;
        sandbox_.departures().secondsPerStep = 1.0 / (isBehind ? pacer_.measuredPace() : pace_);
        if (is<Paused>() || (is<Running>() && Clock::now() < pacer_.due())) {
            return;
        }
        Activity activity = std::exchange(activity_, Paused{});
        hasNews_ = true;
        if (std::visit([this](auto& one) { return this->goOn(one); }, activity)) {
            activity_ = activity;
        } else {
            settle();
        }
    }

    // Each returns whether there is more to do.
    static bool goOn(Paused /*paused*/) { return true; }
    bool goOn(Running /*running*/) {
        sandbox_.advance();
        noteFirings(sandbox_.live().stepper().firings());
        steppedAt_ = Clock::now();
        pacer_.noteStep(steppedAt_);
        return true;
    }
    bool goOn(command::Advance& advance) { return goOn(Running{}) && --advance.ticks > 0; }
    bool goOn(command::Hurry /*hurry*/) { return goOn(Running{}); }
    bool goOn(command::Seek seek) { return !sandbox_.seekToward(seek.tick); }
    bool goOn(Travelling /*travelling*/) {
        std::optional<Route> route = std::exchange(route_, std::nullopt); // A failure ends it.
        if (std::optional<Edit> edit = route ? route->takeEditFor(sandbox_.live()) : std::nullopt) {
            sandbox_.relive(std::move(*edit));
        } else if (route && sandbox_.live().outline().step < route->destination()) {
            sandbox_.advanceOn(DeviceChoice::Processor);
            pacer_.noteStep(Clock::now());
        } else {
            ++arrivals_;
            return false;
        }
        route_ = std::move(route);
        return true;
    }

    void noteFirings(const std::vector<std::size_t>& firings) {
        constexpr double kStepsInMean = 100.0;
        firingSteps_ = firingRates_.size() == firings.size() ? std::min(firingSteps_ + 1.0, kStepsInMean) : 1.0;
        firingRates_.resize(firings.size());
        for (std::size_t index = 0; index < firings.size(); ++index) {
            firingRates_[index] =
                std::lerp(firingRates_[index], static_cast<double>(firings[index]), 1.0 / firingSteps_);
        }
    }

    std::shared_ptr<const Frame> makeFrame() {
        std::optional<ParticleBuffers> buffers;
        const bool isFresh = guarded([&] {
            const Clock::time_point start = Clock::now();
            const bool stateCanWait = drawsFromGpu_ && is<Running>() && !needsState_ && start < nextCensus_ &&
                                      sandbox_.live().epoch() == censusEpoch_ && !sandbox_.present();
            if (buffers = stateCanWait ? sandbox_.live().stepper().buffers() : std::nullopt; buffers) {
                return;
            }
            needsState_ = false;
            auto state = std::make_shared<const State>(sandbox_.live().capture());
            if (isPaused() || state->epoch != censusEpoch_ || Clock::now() >= nextCensus_) {
                takeCensus(*state, start);
            }
            shown_ = std::move(state);
        });
        if (!isFresh) { // The last picture stays, and time stops so that the two do not part further.
            begin(Paused{});
        }
        return std::make_shared<const Frame>(
            Frame{.state = shown_,
                  .census = census_,
                  .history = sandbox_.history(),
                  .watchedForce = watchedForce_,
                  .commandsDone = commandsDone_,
                  .isPaused = isPaused(),
                  .isCatchingUp = isCatchingUp() && !is<command::Hurry>(),
                  .decayIsCapped = sandbox_.live().stepper().decayIsCapped(),
                  .firingRates = firingRates_,
                  .stepsPerSecond = isPaused() ? 0.0 : pacer_.measuredPace(),
                  .steppedAt = steppedAt_,
                  .hasGpu = sandbox_.hasGpu(),
                  .isOnGpu = sandbox_.wantsGpu() && !whyGpuIsIdle(sandbox_.live().outline()),
                  .buffers = std::move(buffers),
                  .destination = route_ ? std::optional(route_->destination()) : std::nullopt,
                  .arrivals = arrivals_,
                  .isHurrying = is<command::Hurry>(),
                  .present = sandbox_.present() ? sandbox_.present() : shown_,
                  .past = past_});
    }

    /// At most ten times a second, and for at most a twentieth of the thread's time.
    void takeCensus(const State& state, Clock::time_point start) {
        census_ = std::make_shared<const Census>(state.world, *census_);
        censusEpoch_ = state.epoch;
        past_ = std::make_shared<const Past>(
            state.world.rules.lifeCycle.enabled || sandbox_.present() ? pastOf(sandbox_.timeline()) : Past{});
        watchedForce_.reset();
        if (const auto index = watched_ ? indexOf(state.world.particles, *watched_) : std::nullopt) {
            guarded([&] {
                const Forces forces = sandbox_.live().stepper().forces();
                watchedForce_ = Vec3{forces.x[*index], forces.y[*index], forces.z.empty() ? 0.0F : forces.z[*index]};
            });
        }
        nextCensus_ = start + std::max<Clock::duration>(100ms, 20 * (Clock::now() - start));
    }

    Runner& runner_;
    std::function<void()> onNews_;
    Sandbox sandbox_;
    Pacer pacer_;
    double pace_ = 0.0; ///< The steps a second that are asked for.
    Activity activity_ = Running{};
    bool runsAfterwards_ = true; ///< Once a command has been carried out.
    std::optional<Route> route_; ///< Of a travel that is under way, or held by a pause.
    std::uint64_t arrivals_ = 0;
    std::uint64_t commandsDone_ = 0;
    bool hasNews_ = false;
    bool drawsFromGpu_ = false;
    bool needsState_ = true; ///< A command has changed what the panels show.
    Clock::time_point steppedAt_;
    Clock::time_point publishedAt_;

    std::shared_ptr<const State> shown_;
    std::shared_ptr<const Census> census_ = std::make_shared<const Census>();
    std::shared_ptr<const Past> past_ = std::make_shared<const Past>();
    Epoch censusEpoch_ = 0;
    Clock::time_point nextCensus_;
    std::vector<double> firingRates_;
    double firingSteps_ = 0.0;
    std::optional<ParticleId> watched_;
    std::optional<Vec3> watchedForce_;
};

Runner::Runner(State start, double stepsPerSecond, int threads, std::function<void()> onNews, bool isPaused)
    : loop_(std::make_unique<Loop>(*this, std::move(start), stepsPerSecond, threads, std::move(onNews), isPaused)) {
    if (loop_->wakesOwner()) {
        thread_ = std::thread([this] { loop_->run(); });
    }
}

Runner::~Runner() {
    {
        const std::scoped_lock lock(mutex_);
        isStopping_ = true;
    }
    wake_.notify_one();
    if (hasThread()) {
        thread_.join();
    }
}

double Runner::work(double seconds) {
    return loop_->runFor(seconds);
}

std::uint64_t Runner::send(Command command) {
    const std::scoped_lock lock(mutex_);
    inbox_.push_back(std::move(command));
    wake_.notify_one();
    return ++sent_;
}

std::shared_ptr<const Frame> Runner::takeFrame() {
    if (!hasThread()) {
        loop_->publish();
    }
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(frameWasTaken_, true)) {
        wake_.notify_one();
    }
    return frame_;
}

std::vector<std::string> Runner::takeErrors() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(errors_, {});
}

std::vector<std::shared_ptr<const State>> Runner::takeLeftWorlds() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(leftWorlds_, {});
}

} // namespace corpuscle

#include "app/autosaver.hpp"

#include "model/failure.hpp"

#include <utility>

namespace corpuscle {

using namespace std::chrono_literals;

namespace {

std::vector<PastMoment> momentsOf(const Past& past, const World& present) {
    std::vector<PastMoment> moments;
    for (const Past::Keyframe& keyframe : past.keyframes) {
        const Stretch& stretch = past.stretches[keyframe.stretch];
        const auto world = [state = keyframe.state] {
            const auto kept = state.lock();
            return kept ? std::optional(kept->world) : std::nullopt;
        };
        if (keyframe.step < present.step && present.rules.lifeCycle.enabled) {
            moments.push_back({keyframe.step, stretch.lastStep, &stretch != &past.stretches.back(),
                               stretch.tick - stretch.firstStep, world});
        }
    }
    return moments;
}

} // namespace

bool Autosaver::update() {
    const bool hasNews = report();
    keepLeftWorlds();
    // A large world is written less often, to spare the disk.
    const auto interval = 5s + std::chrono::seconds(editor_.world().particles.size() / 20'000);
    const History& history = editor_.frame().history;
    if (!isBusy() && history.now == history.end && Clock::now() - triedAt_ >= interval) {
        saveOpenWorld();
    }
    return hasNews;
}

void Autosaver::close() {
    jobs_.wait();
    report();
    editor_.send(command::Leave{});
    editor_.catchUp();
    failsIn_.reset(); // This last failure must be told.
    keepLeftWorlds();
    saveOpenWorld();
    jobs_.wait();
    report();
}

void Autosaver::keepLeftWorlds() {
    for (Capture& left : editor_.takeLeftWorlds()) {
        write(std::move(left), true);
    }
}

void Autosaver::saveOpenWorld() {
    for (Capture& left : std::exchange(unwritten_, {})) {
        write(std::move(left), true);
    }
    // A glance at an untouched world is not worth an entry.
    const Frame& frame = editor_.frame();
    const bool isWorthIt = frame.history.undoable + frame.history.redoable > 0 || Clock::now() - openedAt_ > 10s;
    if (isWorthIt && (saved_.lock() != frame.state || savedView_ != editor_.view())) {
        write(editor_.capture(), false);
    }
}

void Autosaver::write(Capture capture, bool isLeft) {
    triedAt_ = Clock::now();
    saved_ = isLeft ? nullptr : capture.state;
    savedView_ = capture.view;
    // A world that was left keeps the past of its last save, if it had one.
    const bool hadSave =
        std::exchange(savedEpoch_, isLeft ? std::nullopt : std::optional(capture.state->epoch)) == capture.state->epoch;
    std::shared_ptr<const Past> past = editor_.frame().past;
    if (isLeft) {
        past = hadSave ? nullptr : std::make_shared<const Past>();
    }
    jobs_.start([this, capture = std::move(capture), isLeft, past]() -> Background::Completion {
        const World& world = capture.state->world;
        const auto cause = failureOf([&] {
            store_.save(capture.state->origin, capture.view, world);
            if (past) {
                store_.savePast(world, momentsOf(*past, world));
            }
        });
        if (!cause) {
            if (isLeft) {
                store_.setAside();
            }
            return [this] { failsIn_.reset(); };
        }
        return [this, capture, isLeft, cause = *cause] {
            constexpr std::size_t kMostUnwritten = 8;
            saved_.reset();
            if (isLeft && unwritten_.size() < kMostUnwritten) {
                unwritten_.push_back(capture);
            }
            if (const Epoch epoch = editor_.frame().state->epoch; std::exchange(failsIn_, epoch) != epoch) {
                notices_.post({"Autosave does not work: " + cause, true});
            }
        };
    });
}

void Autosaver::findEarlier() {
    keepLeftWorlds();
    jobs_.start([this]() -> Background::Completion { return [this, files = store_.earlier()] { earlier_ = files; }; });
}

const WorldPreview& Autosaver::preview(const std::filesystem::path& file) const {
    static const WorldPreview kNone;
    const auto found = previews_.find(file);
    return found == previews_.end() ? kNone : found->second;
}

void Autosaver::wantPreview(const std::filesystem::path& file) {
    constexpr std::size_t kMostWaiting = 4; // A save waits for no more than these.
    if (jobs_.unfinished() < kMostWaiting && previews_.try_emplace(file).second) {
        jobs_.start([this, file]() -> Background::Completion {
            return [this, file, preview = previewOf(file)] { previews_[file] = preview; };
        });
    }
}

} // namespace corpuscle

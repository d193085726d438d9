#include "cli/console.hpp"

#include "model/failure.hpp"
#include "model/plan.hpp"

#include <corpuscle/cancellation.hpp>
#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <cerrno>

namespace corpuscle {
namespace {

constexpr const char* kWipeLine = "\r\x1b[K";

[[noreturn]] void failOnStandardOutput() {
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

} // namespace

void printNote(std::string_view note) {
    printToStandardError(fmt::format("note: {}\n", note));
}

WorldFile openWorldWithNotes(const WorldOptions& options) {
    WorldFile document = openWorld(options);
    for (const std::string& note : document.notes) {
        printNote(note);
    }
    return document;
}

std::shared_ptr<Device> openDeviceWithNote(const DeviceOption& option, const World& world) {
    std::shared_ptr<Device> device = openDevice(option, world.rules);
    if (const auto reason = device ? whyGpuIsIdle(world) : std::nullopt) {
        printNote(fmt::format("the card is not used, since {}", *reason));
    } else if (device && world.rules.portable) {
        printNote("the graphics card is not portable, so other machines will give this world another course");
    }
    return device;
}

void unlessInterrupted(const std::function<void()>& work) {
    const auto keepGoing = [] { return !InterruptGuard::wasInterrupted(); };
    if (!keepGoing() || !runWhile(keepGoing, work)) {
        throw Error("interrupted");
    }
}

void noteFailureOf(Stepper& stepper) {
    if (const auto failure = stepper.takeFailure()) {
        printNote(*failure + ", so the processor went on");
    }
}

std::optional<std::string> travel(WorldFile& document, int threads) {
    const std::uint64_t moment = document.moment;
    if (moment == 0 && !document.edits) {
        return std::nullopt;
    }
    ProgressBar progress(moment, "steps to the shared moment");
    const auto cause = failureOf([&] {
        unlessInterrupted([&] {
            goToMoment(document, threads, [&](const World& world) {
                progress.show(world.step);
                cancellationPoint();
            });
        });
    });
    return cause ? std::optional(fmt::format("{}, on the way to step {}", *cause, moment)) : std::nullopt;
}

void requireWorld(const WorldOptions& options) {
    if (!options.namesWorld()) {
        throw UsageError("WORLD is required: name a file, or a recipe as in --recipe colony");
    }
}

TextOutput::TextOutput(const std::string& name) {
    if (name != kStandardOutput) {
        file_.emplace(name);
    }
}

void TextOutput::write(std::string_view text) {
    if (file_) {
        file_->write(text);
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        failOnStandardOutput();
    }
}

void TextOutput::commit() {
    if (file_) {
        file_->commit();
    } else if (std::fflush(stdout) != 0) {
        failOnStandardOutput();
    }
}

void writeText(const std::string& name, std::string_view text) {
    TextOutput output(name);
    output.write(text);
    output.commit();
}

ProgressBar::ProgressBar(std::uint64_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), isOnTerminal_(isTerminal(stderr)) {}

ProgressBar::~ProgressBar() {
    if (lastShown_ != start_) {
        std::fputs(kWipeLine, stderr);
    }
}

void ProgressBar::show(std::uint64_t done) {
    if (!isOnTerminal_ || done == 0 || Clock::now() - lastShown_ < std::chrono::milliseconds(100)) {
        return;
    }
    constexpr std::size_t kWidth = 20;
    lastShown_ = Clock::now();
    const double share = static_cast<double>(done) / static_cast<double>(total_);
    const double seconds = std::chrono::duration<double>(lastShown_ - start_).count();
    printToStandardError(fmt::format("{}[{:<{}}] {}/{} {}, {:.0f}/s, {:.0f} s left", kWipeLine,
                                     std::string(static_cast<std::size_t>(share * kWidth), '#'), kWidth, done, total_,
                                     unit_, static_cast<double>(done) / seconds, seconds / share - seconds));
}

} // namespace corpuscle

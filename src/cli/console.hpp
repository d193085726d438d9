#pragma once

#include "formats/csv_writer.hpp"
#include "options/device_option.hpp"
#include "options/output_files.hpp"
#include "options/world_options.hpp"
#include "platform/files.hpp"
#include "step/stepper.hpp"

#include <chrono>
#include <optional>
#include <string>

// Data goes to standard output. Notes and progress go to standard error.

namespace corpuscle {

inline const OptionInfo kSimdOption{"--simd", "NAME", "A SIMD target, such as AVX2, in place of the processor's best"};

void printNote(std::string_view note);

/// Opens the world and prints its notes.
WorldFile openWorldWithNotes(const WorldOptions& options);

/// Opens the device, and prints a note if the world has no work for it.
std::shared_ptr<Device> openDeviceWithNote(const DeviceOption& option, const World& world);

/// Under an InterruptGuard, Ctrl-C cancels the step that it is at, and makes this throw Error.
void unlessInterrupted(const std::function<void()>& work);

/// Prints a note if its device has failed.
void noteFailureOf(Stepper& stepper);

/// Takes the world to the step that a share line names, or as far as it can. Returns why it stopped short, if it did.
std::optional<std::string> travel(WorldFile& document, int threads);

/// Throws UsageError unless a file or a recipe is named.
void requireWorld(const WorldOptions& options);

/// A file that is replaced at the commit, or standard output. Each member throws Error if it cannot write.
class TextOutput {
public:
    explicit TextOutput(const std::string& name);

    void write(std::string_view text);
    void commit();

    TextSink sink() {
        return [this](std::string_view text) { write(text); };
    }

private:
    std::optional<AtomicFile> file_;
};

void writeText(const std::string& name, std::string_view text);

/// A bar with the time that is left. It shows only on a terminal, and is wiped when it is destroyed.
class ProgressBar {
public:
    /// `unit` is what is counted, such as "steps".
    ProgressBar(std::uint64_t total, std::string unit);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Cheap enough to call after each item.
    void show(std::uint64_t done);

private:
    using Clock = std::chrono::steady_clock;

    std::uint64_t total_;
    std::string unit_;
    bool isOnTerminal_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastShown_ = start_;
};

} // namespace corpuscle

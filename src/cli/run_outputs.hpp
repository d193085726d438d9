#pragma once

#include "cli/console.hpp"
#include "cli/creature_log.hpp"
#include "cli/filming.hpp"
#include "formats/opening.hpp"
#include "media/video.hpp"
#include "options/arguments.hpp"
#include "step/energy.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace corpuscle {

/// What a run is asked to write. An empty name means that it is not wanted.
struct OutputOptions {
    std::string csv;
    std::string stats;
    std::string creatures;
    std::string history;
    std::string species;
    std::string guide;
    std::string png;
    std::string snapshot;
    std::string video;
    std::uint64_t statsEvery = 1;
    PixelSize size{1024, 1024};
    int framesPerSecond = kUsualFramesPerSecond;
    bool loops = false;
    bool hasEnergy = false;
};

/// Throws as checkOutputFiles does, and UsageError if an option lacks its output.
void checkOutputs(const WorldOptions& world, const OutputOptions& options);

/// The files of one run. The options must outlive it.
class RunOutputs {
public:
    RunOutputs(const OutputOptions& options, const WorldFile& start, int threads);

    /// Adds the rows and frames that are due `done` steps into the run. It asks for the particles only for those.
    void record(Stepper& stepper, std::uint64_t done);

    /// Writes every file that it can, and returns why each of the others failed.
    std::vector<std::string> finish(const World& world);

private:
    void recordFrames(Stepper& stepper, std::uint64_t done);
    std::string rowOf(const World& world) const { return statsRow(measureWorld(world, options_.hasEnergy, threads_)); }

    const OutputOptions& options_;
    Origin origin_;
    View view_;
    int threads_;
    Workers workers_;
    std::optional<Energy> startEnergy_; ///< If the world should keep it.
    Filming filming_;
    std::optional<TextOutput> stats_;
    bool statsAreBehind_ = false;
    std::optional<CreatureLog> creatures_;
    std::optional<VideoWriter> video_;
    std::uint64_t frames_ = 0;
};

} // namespace corpuscle

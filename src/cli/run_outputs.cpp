#include "cli/run_outputs.hpp"

#include "formats/field_guide.hpp"
#include "formats/picture.hpp"
#include "media/painter.hpp"
#include "model/failure.hpp"
#include "sharing/snapshot.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <cmath>

namespace corpuscle {

void checkOutputs(const WorldOptions& world, const OutputOptions& options) {
    if (options.loops && options.video.empty()) {
        throw UsageError("--loop needs --video");
    }
    if (options.hasEnergy && options.stats.empty()) {
        throw UsageError("--energy needs --stats");
    }
    using enum OutputFile::Kind;
    checkOutputFiles(world, {{"--csv", options.csv, Text},
                             {"--stats", options.stats, Text},
                             {"--creatures", options.creatures, Text},
                             {"--history", options.history, Text},
                             {"--species", options.species, Text},
                             {"--guide", options.guide, Text},
                             {"--png", options.png, File},
                             {"--save", options.snapshot, Snapshot},
                             {"--video", options.video, File}});
}

RunOutputs::RunOutputs(const OutputOptions& options, const WorldFile& start, int threads)
    : options_(options), origin_(start.origin), view_(start.view), threads_(threads), workers_(threads),
      filming_(start, options.size) {
    if (!options.video.empty()) {
        video_.emplace(options.video, VideoFormat{options.size, options.framesPerSecond, options.loops});
    }
    if (!options.stats.empty()) {
        stats_.emplace(options.stats)
            .write(statsHeader(measureWorld({.rules = start.world.rules}, options.hasEnergy, 1)));
    }
    if (const auto reason = options.hasEnergy ? whyNoPotential(start.world.rules) : std::nullopt) {
        printNote(fmt::format("this world has no potential energy, since {}", *reason));
    }
    if (keepsEnergy(start.world.rules) &&
        (options.hasEnergy || start.world.particles.size() <= kMostForUnaskedEnergy)) {
        startEnergy_ = energyOf(start.world, workers_);
    }
    if (!options.creatures.empty()) {
        creatures_.emplace(options.creatures, start.world.rules);
    }
    const bool wantsLife = !(options.creatures + options.history + options.species + options.guide).empty();
    if (wantsLife && !start.world.rules.lifeCycle.enabled) {
        printNote("there will be no creatures to list, since the life cycle is off: add --set life_cycle.enabled=true");
    }
}

void RunOutputs::record(Stepper& stepper, std::uint64_t done) {
    // An output that fails is given up, so that the others can still be finished.
    const auto feed = [](auto& output, const auto& write) {
        try {
            if (output) {
                write();
            }
        } catch (const std::exception&) {
            output.reset();
            throw;
        }
    };
    statsAreBehind_ = done % options_.statsEvery != 0;
    feed(creatures_, [&] { creatures_->record(stepper.outline()); });
    feed(stats_, [&] { stats_->write(statsAreBehind_ ? "" : rowOf(stepper.world())); });
    if ((video_ || !options_.png.empty()) && filming_.wants(stepper.outline())) {
        filming_.watch(stepper.world());
    }
    feed(video_, [&] { recordFrames(stepper, done); });
}

void RunOutputs::recordFrames(Stepper& stepper, std::uint64_t done) {
    // A frame shows the step that is nearest to its time, and no step stays for longer than a second.
    const double stepsPerFrame = std::max(view_.stepsPerSecond, 1.0) / options_.framesPerSecond;
    const auto isDue = [&] {
        return std::round(static_cast<double>(frames_) * stepsPerFrame) <= static_cast<double>(done);
    };
    if (video_ && isDue()) {
        const Image image = paint(filming_.shoot(stepper.world(), 1.0 / options_.framesPerSecond), threads_);
        for (; isDue(); ++frames_) {
            video_->addFrame(image);
        }
    }
}

std::vector<std::string> RunOutputs::finish(const World& world) {
    std::vector<std::string> failures;
    const auto attempt = [&](bool isWanted, const auto& write) {
        if (const auto cause = isWanted ? failureOf(write) : std::nullopt) {
            failures.push_back(*cause);
        }
    };
    attempt(!options_.snapshot.empty(), [&] { saveSnapshot(options_.snapshot, origin_, view_, world); });
    attempt(!options_.png.empty(), [&] {
        const Shot shot = filming_.shoot(world, HUGE_VAL);
        if (const auto note = savePicture(options_.png, paint(shot, threads_), origin_, view_, world, shot.past)) {
            printNote(*note);
        }
    });
    attempt(video_.has_value(), [&] { video_->finish(); });
    attempt(stats_.has_value(), [&] {
        stats_->write(statsAreBehind_ ? rowOf(world) : "");
        stats_->commit();
    });
    attempt(creatures_.has_value(), [&] { creatures_->commit(); });
    const auto attemptText = [&](const std::string& name, const auto& textOf) {
        attempt(!name.empty(), [&] {
            TextOutput output(name);
            output.write(textOf());
            output.commit();
        });
    };
    attemptText(options_.history, [&] { return eventsCsv(world.history); });
    attemptText(options_.species, [&] { return speciesCsv(world.history); });
    attemptText(options_.guide, [&] { return fieldGuide(origin_, view_, world); });
    attempt(!options_.csv.empty(), [&] {
        TextOutput csv(options_.csv);
        writeParticleCsv(world, csv.sink());
        csv.commit();
    });
    attempt(startEnergy_.has_value(), [&] {
        if (const auto note = describeEnergyDrift(world, startEnergy_.value_or(Energy{}),
                                                  energyOf(world, workers_).value_or(Energy{}))) {
            printNote(*note);
        }
    });
    return failures;
}

} // namespace corpuscle

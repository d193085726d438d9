#include "bench/cases.hpp"
#include "bench/measure.hpp"
#include "bench/simd_target.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "model/validation.hpp"
#include "platform/platform.hpp"

#include <fmt/core.h>

#include <memory>
#include <thread>
#include <utility>

namespace corpuscle {
namespace {

struct BenchOptions {
    std::string world;
    std::optional<std::size_t> particles;
    std::vector<std::string> solvers;
    std::vector<int> threads;
    std::string simd;
    DeviceOption device;
    bool isPortable = false;
    int milliseconds = 500;
    std::string csv;
};

struct BenchJob {
    std::string world;
    std::size_t particles;
    std::vector<std::string> solvers{"auto"};
};

std::vector<BenchJob> benchJobs(const BenchOptions& options) {
    if (!options.world.empty()) {
        BenchJob job{options.world, options.particles.value_or(10'000)};
        job.solvers = options.solvers.empty() ? job.solvers : options.solvers;
        return {job};
    }
    if (options.particles || !options.solvers.empty()) {
        throw UsageError("--particles and --solver need a world, as in: corpuscle-cli bench gravity --solver tree");
    }
    return {{"gravity", 8000, {"direct", "tree"}},
            {"gravity", 100'000},
            {"lattice", 4000, {std::string(kPlainSolver), "direct", "tree"}},
            {"lattice", 100'000},
            {"tent", 100'000},
            {"tent", 1'000'000},
            {"colony", 3000},
            {"organism", 3000},
            {"galaxy", 5000}};
}

std::vector<int> benchThreads(const BenchOptions& options) {
    if (!options.threads.empty()) {
        return options.threads;
    }
    const auto cores = static_cast<int>(std::thread::hardware_concurrency());
    return cores > 1 ? std::vector{1, cores} : std::vector{1};
}

/// Prints each row as it comes, or else writes CSV.
class BenchTable {
public:
    explicit BenchTable(const std::string& csv)
        : isCsv_(!csv.empty()), output_(isCsv_ ? csv : std::string(kStandardOutput)) {}

    void add(const BenchJob& job, int threads, const Measurement& result) {
        if (std::exchange(isEmpty_, false)) {
            output_.write(header(result));
        }
        const double milliseconds = 1000.0 * result.stepSeconds;
        const std::string megabytes =
            result.bytes ? fmt::format("{:.1f}", static_cast<double>(*result.bytes) / 1e6) : "";
        if (isCsv_) {
            output_.write(fmt::format("{},{},{},{},{:.5g},{},{:.2g},{},{},{:.5g},{:.0f}\n", job.world, job.particles,
                                      result.solver, threads, milliseconds, megabytes, result.forceError,
                                      simdTargetName(), csvCell(result.device.value_or(processorName())),
                                      1000.0 * result.ownSeconds, result.bytesCopied));
            return;
        }
        output_.write(fmt::format(kColumns, job.world, job.particles, result.solver, threads,
                                  fmt::format("{:.1f}", 1.0 / result.stepSeconds), fmt::format("{:.3f}", milliseconds),
                                  megabytes, fmt::format("{:.1e}", result.forceError)));
        std::fflush(stdout);
    }

    void commit() { output_.commit(); }

private:
    static constexpr std::string_view kColumns = "{:<9} {:>9}  {:<13} {:>7} {:>10} {:>10} {:>10} {:>12}\n";

    std::string header(const Measurement& first) const {
        if (isCsv_) {
            return "world,particles,solver,threads,step_ms,memory_mb,force_error,simd,processor,own_thread_ms,bytes_"
                   "copied\n";
        }
        return fmt::format("{}, SIMD target {}{}\n\n", processorName(), simdTargetName(),
                           first.device ? ", and " + *first.device : "") +
               fmt::format(kColumns, "world", "particles", "solver", "threads", "steps/s", "ms a step", "memory MB",
                           "force error");
    }

    bool isCsv_;
    bool isEmpty_ = true;
    TextOutput output_;
};

void runBench(const BenchOptions& options) {
    const std::vector<BenchJob> jobs = benchJobs(options);
    const std::string best = simdTargetName();
    const std::string chosen = options.simd.empty() ? best : options.simd;
    useSimdTarget(chosen); // A wrong name is refused at once.
    BenchTable table(options.csv);
    for (const BenchJob& job : jobs) {
        std::ranges::for_each(job.solvers, requireSolverName);
        useSimdTarget(best); // Other rounding would settle into other clumps, and the targets could not be compared.
        World world = makeBenchWorld(job.world, job.particles);
        world.rules.portable = options.isPortable;
        useSimdTarget(chosen);
        for (const std::string& solver : job.solvers) {
            if (options.device.choice == DeviceChoice::Gpu && options.world.empty() &&
                (solver == kPlainSolver || solver == "tree")) {
                continue;
            }
            const std::shared_ptr<Device> device = openDevice(options.device, world.rules);
            for (const int threads : solver == kPlainSolver ? std::vector{1} : benchThreads(options)) {
                table.add(job, threads, measureSteps(world, solver, threads, options.milliseconds / 1000.0, device));
            }
        }
    }
    table.commit();
}

} // namespace

void addBenchCommand(CLI::App& app) {
    constexpr std::uint64_t kLongestMilliseconds = 3'600'000;
    const auto options = std::make_shared<BenchOptions>();
    CLI::App& command = addCommand(app, "bench", "Measure each solver's speed, memory and force error",
                                   [options] { runBench(*options); });
    addText(command, {"WORLD", "NAME", "Measure only this one: " + listChoices(benchWorldNames())}, options->world);
    addWhole(command, {"--particles", "N", "That world's number of particles (default 10000)"}, options->particles, 1,
             kMaxParticles);
    addTexts(command, {"--solver", "NAME", "auto (the default), direct, grid, tree or plain; may be repeated"},
             options->solvers);
    addOption(command, {"--threads", "N", "How many threads to use (default: one, and then every core)"},
              [options](const std::string& text) {
                  options->threads = {static_cast<int>(readWholeArgument("--threads", text, 1, kMostThreads))};
              });
    addDeviceOption(command, options->device);
    addText(command, kSimdOption, options->simd);
    addFlag(command, "--portable", "Round as solver.portable does", options->isPortable);
    addWhole(command, {"--milliseconds", "N", "How long to step for each row (default 500)"}, options->milliseconds, 0,
             kLongestMilliseconds);
    addText(command, {"--csv", "FILE", "Write the table as CSV, to a file or - for standard output"}, options->csv);
}

} // namespace corpuscle

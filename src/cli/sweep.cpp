#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/search/own_files.hpp"
#include "cli/search/plan.hpp"
#include "cli/search/rows.hpp"
#include "cli/search/sheet.hpp"
#include "media/png.hpp"
#include "platform/files.hpp"
#include "step/workers.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <fmt/core.h>

#include <cmath>
#include <memory>
#include <mutex>

namespace corpuscle {
namespace {

constexpr std::size_t kMostValues = 32; ///< Of one key.
static_assert(kMostValues * kMostValues <= kMostTiles);

constexpr const char* kSweepTable = "sweep.csv";
constexpr const char* kSweepSheet = "sweep.png";

struct SweepOptions {
    WorldOptions world;
    std::vector<std::string> ranges;
    std::optional<std::uint64_t> steps;
    Goal goal = Goal::Variety;
    std::string folder;
};

struct Axis {
    std::string key;
    std::vector<std::string> values;
};

std::vector<std::string> splitAt(std::string_view text, char delimiter) {
    std::vector<std::string> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(delimiter, start), text.size());
        parts.emplace_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

Axis readAxis(const std::string& text) {
    const auto misuse = [&] {
        return UsageError(
            fmt::format("--vary is {}, but must be KEY=FROM:TO:COUNT, or KEY=A,B,C with at most {} values",
                        inQuotes(text), kMostValues));
    };
    const std::vector<std::string> sides = splitAt(text, '=');
    if (sides.size() != 2 || sides[0].empty()) {
        throw misuse();
    }
    const std::vector<std::string> range = splitAt(sides[1], ':');
    if (range.size() == 1) {
        Axis list{sides[0], splitAt(sides[1], ',')};
        if (list.values.size() > kMostValues || std::ranges::count(list.values, "") > 0) {
            throw misuse();
        }
        return list;
    }
    const std::optional<double> from = parseReal<double>(range[0]);
    const std::optional<double> to = parseReal<double>(range[1]);
    if (range.size() != 3 || !from || !to) {
        throw misuse();
    }
    const std::uint64_t count = readWholeArgument("the COUNT of --vary", range[2], 2, kMostValues);
    Axis axis{.key = sides[0]};
    for (std::uint64_t index = 0; index < count; ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(count - 1);
        axis.values.push_back(fmt::format("{:.7g}", std::lerp(*from, *to, share)));
    }
    return axis;
}

/// One key across, and perhaps a second one down.
class Grid {
public:
    explicit Grid(const std::vector<std::string>& ranges) {
        if (ranges.size() > 2) {
            throw UsageError(fmt::format("--vary is given {} times, but a sweep has one or two keys", ranges.size()));
        }
        std::ranges::transform(ranges, std::back_inserter(axes_), readAxis);
        if (hasTwoKeys() && axes_[0].key == axes_[1].key) {
            throw UsageError(fmt::format("--vary names {} twice", inQuotes(axes_[0].key)));
        }
    }

    std::size_t cells() const { return columns() * (hasTwoKeys() ? axes_[1].values.size() : 1); }

    WorldOptions worldOf(WorldOptions options, std::size_t cell) const {
        for (std::size_t axis = 0; axis < axes_.size(); ++axis) {
            options.settings.push_back(axes_[axis].key + "=" + valueOf(axis, cell));
        }
        return options;
    }

    std::string headerCells() const {
        return csvCell(axes_[0].key) + (hasTwoKeys() ? "," + csvCell(axes_[1].key) : "");
    }

    std::string valueCells(std::size_t cell) const {
        const auto cellOf = [](const std::string& value) { return parseReal<double>(value) ? value : csvCell(value); };
        return cellOf(valueOf(0, cell)) + (hasTwoKeys() ? "," + cellOf(valueOf(1, cell)) : "");
    }

    Sheet blankSheet() const {
        return {.title = "across: " + axes_[0].key + (hasTwoKeys() ? "    down: " + axes_[1].key : ""),
                .columns = columns(),
                .tiles = std::vector<Tile>(cells()),
                .columnLabels = axes_[0].values,
                .rowLabels = hasTwoKeys() ? axes_[1].values : std::vector<std::string>()};
    }

private:
    bool hasTwoKeys() const { return axes_.size() == 2; }
    std::size_t columns() const { return axes_[0].values.size(); }

    const std::string& valueOf(std::size_t axis, std::size_t cell) const {
        return axes_[axis].values[axis == 0 ? cell % columns() : cell / columns()];
    }

    std::vector<Axis> axes_;
};

std::string captionOf(const Trial& trial) {
    return trial.wasCutShort ? "blew up"
                             : fmt::format("creatures {}, score {:.2f}", trial.measures.creatures, trial.score);
}

void runSweep(const SweepOptions& options) {
    requireWorld(options.world);
    const Grid grid(options.ranges);
    openWorldWithNotes(grid.worldOf(options.world, 0));
    for (std::size_t cell = 1; cell < grid.cells(); ++cell) { // A bad value is refused before any long run.
        openWorld(grid.worldOf(options.world, cell));
    }
    const std::filesystem::path folder = options.folder;
    makeFolder(folder);
    OwnFiles own(folder, folder / ".sweep-checksums");
    for (const char* name : {kSweepTable, kSweepSheet}) {
        checkOutputFiles(options.world, {{"-o", (folder / name).string()}});
        own.refuseForeign(name);
    }

    Sheet sheet = grid.blankSheet();
    std::vector<std::string> rows(grid.cells());
    ProgressBar progress(grid.cells(), "worlds");
    std::mutex mutex;
    std::size_t done = 0;
    Workers(options.world.threads).forEach(grid.cells(), [&](std::size_t cell) {
        WorldFile document = openWorld(grid.worldOf(options.world, cell));
        const std::uint64_t steps = options.steps.value_or(settlingSteps(document.world.rules));
        const Trial trial = runInFull(std::move(document.world), steps, options.goal);
        sheet.tiles[cell] = tileOf(trial.world, document.view, captionOf(trial));
        rows[cell] = grid.valueCells(cell) + "," + verdictCells(verdictOf(trial)) + "\n";
        const std::scoped_lock lock(mutex);
        progress.show(++done);
    });
    std::string table = grid.headerCells() + "," + verdictHeader() + "\n";
    for (const std::string& row : rows) {
        table += row;
    }
    own.replaceAll({{kSweepTable, table}, {kSweepSheet, encodePng(paintSheet(sheet))}});
}

} // namespace

void addSweepCommand(CLI::App& app) {
    const auto options = std::make_shared<SweepOptions>();
    CLI::App& command = addCommand(app, "sweep", "Vary one or two keys of a world, and draw its phase diagram",
                                   [options] { runSweep(*options); });
    addWorldOptions(command, options->world);
    addTexts(command, {"--vary", "KEY=RANGE", "A key and its values, as in world.drag=0:0.1:5 or seed=1,5,9", true},
             options->ranges);
    addWhole(command, {"--steps", "N", "The steps that each world takes (default: enough to settle)"}, options->steps,
             0, kMaxSeed);
    addGoalOption(command, options->goal);
    addText(command, {"-o,--output", "DIR", "The folder for sweep.csv and sweep.png", true}, options->folder);
}

} // namespace corpuscle

#include "cli/search/rows.hpp"

#include "text/numbers.hpp"

#include <fmt/core.h>

namespace corpuscle {
namespace {

/// Takes the text up to a delimiter off the front of `text`.
std::string_view takeUntil(std::string_view& text, char delimiter) {
    const std::string_view taken = text.substr(0, text.find(delimiter));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

std::optional<Verdict> readVerdict(std::string_view cells) {
    Verdict verdict;
    bool isWhole = true;
    const auto read = [&](double& value) {
        const std::optional<double> number = parseReal<double>(takeUntil(cells, ','));
        isWhole = isWhole && number && *number >= 0.0;
        value = number.value_or(0.0);
    };
    read(verdict.rating.score);
    for (const MeasureInfo& info : measureInfos()) {
        read(verdict.rating.measures.*info.member);
    }
    if (cells.ends_with('\r')) {
        cells.remove_suffix(1);
    }
    verdict.wasCutShort = cells == "1";
    return isWhole && (cells == "0" || cells == "1") ? std::optional(verdict) : std::nullopt;
}

} // namespace

Verdict verdictOf(const Trial& trial) {
    return {{trial.score, trial.measures}, trial.wasCutShort};
}

std::string verdictHeader() {
    std::string header = "score";
    for (const MeasureInfo& info : measureInfos()) {
        header += fmt::format(",{}", info.key);
    }
    return header + ",cut_short";
}

std::string verdictCells(const Verdict& verdict) {
    std::string cells = fmt::format("{}", verdict.rating.score);
    for (const MeasureInfo& info : measureInfos()) {
        cells += fmt::format(",{}", verdict.rating.measures.*info.member);
    }
    return cells + (verdict.wasCutShort ? ",1" : ",0");
}

std::string journalLine(std::uint64_t seed, const Verdict& verdict) {
    return fmt::format("{},{}\n", seed, verdictCells(verdict));
}

Verdicts readJournal(std::string_view text) {
    Verdicts verdicts;
    while (!text.empty()) {
        std::string_view line = takeUntil(text, '\n');
        const std::optional<std::uint64_t> seed = parseWhole(takeUntil(line, ','));
        if (const std::optional<Verdict> verdict = readVerdict(line); seed && verdict) {
            verdicts[*seed] = *verdict;
        }
    }
    return verdicts;
}

} // namespace corpuscle

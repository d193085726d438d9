#pragma once

#include "explore/trial.hpp"
#include "explore/variety.hpp"

#include <map>
#include <string>

// Ratings as CSV. The numbers read back exactly, so a choice among rows is the same wherever they were rated.

namespace corpuscle {

struct Verdict {
    Rating rating;
    bool wasCutShort = false;
};

/// By seed.
using Verdicts = std::map<std::uint64_t, Verdict>;

Verdict verdictOf(const Trial& trial);

/// "score,creatures,...", and a verdict's cells in that order.
std::string verdictHeader();
std::string verdictCells(const Verdict& verdict);

/// A line of a search's journal.
std::string journalLine(std::uint64_t seed, const Verdict& verdict);

/// Passes over any line that is not whole, as after a crash. Its candidate then counts as unrated.
Verdicts readJournal(std::string_view text);

} // namespace corpuscle

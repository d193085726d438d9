#include "formats/import/spreadsheet.hpp"

#include "model/validation.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

struct Splitting {
    std::vector<SheetRow> rows;
    std::ptrdiff_t sense = 0; ///< Numbers count for it, and other cells against it.
    std::string failure;
};

Splitting splitAt(char delimiter, std::string_view text, std::string_view source) {
    constexpr std::size_t kMostCells = 8192;
    Splitting splitting;
    std::size_t cells = 0;
    try {
        for (RowReader reader(text, source, delimiter); reader.next();) {
            SheetRow& row = splitting.rows.emplace_back();
            for (std::size_t column = 0; column < reader.width(); ++column) {
                const std::string_view cell = reader.cells()[column];
                if (++cells > kMostCells) {
                    reader.place(column).refuse(
                        fmt::format("there are too many cells for a matrix, whose limit is {} types, and a table of "
                                    "particles needs a header with the columns x and y",
                                    kMaxTypes));
                }
                row.push_back({std::string(cell), reader.place(column), looksLikeNumber(cell)});
                splitting.sense += (row.back().isNumber ? 2 : 0) - (cell.empty() ? 0 : 1);
            }
        }
    } catch (const Error& error) {
        splitting.failure = error.what();
    }
    return splitting;
}

std::size_t emptyCellsBefore(const SheetRow& row) {
    return static_cast<std::size_t>(
        std::ranges::find_if(row, [](const SheetCell& cell) { return !cell.text.empty(); }) - row.begin());
}

/// A title may stand in the first column of a table that does not.
void dropLeftMargin(std::vector<SheetRow>& rows) {
    std::size_t margin = std::string_view::npos;
    for (const SheetRow& row : rows) {
        margin = std::ranges::any_of(row, &SheetCell::isNumber) ? std::min(margin, emptyCellsBefore(row)) : margin;
    }
    for (SheetRow& row : rows) {
        row.erase(row.begin(), row.begin() + static_cast<std::ptrdiff_t>(std::min(margin, emptyCellsBefore(row))));
    }
}

} // namespace

Spreadsheet::Spreadsheet(std::string_view text, std::string_view source) {
    std::optional<Splitting> best;
    for (const char delimiter : kDelimiters) {
        if (delimiter != ' ' && text.find(delimiter) == std::string_view::npos) {
            continue;
        }
        if (Splitting next = splitAt(delimiter, text, source); !best || next.sense > best->sense) {
            best = std::move(next);
            delimiter_ = delimiter;
        }
    }
    Splitting chosen = std::move(best).value_or(Splitting{});
    if (!chosen.failure.empty()) {
        throw Error(chosen.failure);
    }
    rows_ = std::move(chosen.rows);
    dropLeftMargin(rows_);
    style_ = NumberStyle(delimiter_);
    for (const SheetRow& row : rows_) {
        for (const SheetCell& cell : row) {
            style_.observe(cell.text, cell.place);
        }
    }
}

SheetRow Spreadsheet::list() const {
    constexpr std::size_t kShortestWrappedLine = 8;
    const bool isColumn = std::ranges::all_of(rows_, [](const SheetRow& row) { return row.size() == 1; });
    const bool isWrapped = delimiter_ == ' ' && !isColumn && rows_.front().size() >= kShortestWrappedLine &&
                           rows_.front().size() > rows_.size() + 1;
    SheetRow cells;
    if (rows_.size() == 1 || isColumn || isWrapped) {
        for (const SheetRow& row : rows_) {
            cells.insert(cells.end(), row.begin(), row.end());
        }
    }
    return cells;
}

double Spreadsheet::real(const SheetCell& cell, std::string_view what, Range limits) {
    const auto value = style_.readReal<double>(cell.text, cell.place, what);
    if (!limits.contains(value)) {
        cell.place.refuse(fmt::format("{} {}", what, describeRefusal(value, limits)));
    }
    return value;
}

std::size_t Spreadsheet::whole(const SheetCell& cell, std::string_view what, Range limits) {
    const double value = real(cell, what);
    if (value != std::floor(value) || !limits.contains(value)) {
        cell.place.refuse(fmt::format("{} is {}, but must be a whole number from {} to the limit of {}", what,
                                      inQuotes(cell.text), limits.min, limits.max));
    }
    return static_cast<std::size_t>(value);
}

} // namespace corpuscle

#include "formats/import/table_layout.hpp"

#include "formats/import/headings.hpp"
#include "formats/import/number_style.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace corpuscle {
namespace {

using Header = std::vector<std::string>;

constexpr std::size_t kMostTitleRows = 200;

bool isRule(std::string_view line) {
    return line.find_first_not_of("*-=_+|:,; \t") == std::string_view::npos || line.starts_with("$$SOE");
}

/// Between spaces, a comment sign and a label such as "columns:" are no headings, and a unit belongs to the one before.
Header headerOf(const RowReader& rows) {
    Header header;
    bool isInBrackets = false;
    for (const std::string_view cell : std::span(rows.cells()).first(rows.width())) {
        const bool isSpaced = rows.delimiter() == ' ';
        if (isSpaced && !header.empty() && (isInBrackets || cell.starts_with('(') || cell.starts_with('['))) {
            header.back() += " " + std::string(cell);
        } else if (!isSpaced || !header.empty() ||
                   !((isComment(cell) && squeezed(cell).empty()) || cell.ends_with(':'))) {
            header.emplace_back(cell);
        }
        const std::size_t bracket = cell.find_last_of("([)]");
        isInBrackets = bracket == std::string_view::npos ? isInBrackets : cell[bracket] == '(' || cell[bracket] == '[';
    }
    return header;
}

std::size_t placeOf(Column column, const Header& header) {
    const auto columnOf = [](const std::string& cell) { return readHeading(cell).column; };
    return static_cast<std::size_t>(std::ranges::find(header, column, columnOf) - header.begin());
}

bool isParticleHeader(const Header& header) {
    const std::size_t x = placeOf(kX, header);
    const bool isRemark = x + 1 < header.size() && header[x + 1] == "and";
    return x < header.size() && placeOf(kY, header) < header.size() && !isRemark;
}

/// The layout at its next row, if it has one that can be read.
std::optional<TableLayout> advanced(TableLayout layout) {
    try {
        return layout.next() ? std::optional(std::move(layout)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Takes in a line of units under the header, and a later header in place of one that was only a remark.
void readOnFromHeader(TableLayout& layout) {
    const std::size_t x = placeOf(kX, layout.header);
    if (const auto below = advanced(layout)) {
        Header row = headerOf(below->rows);
        if (isParticleHeader(row)) {
            layout = {below->rows, std::move(row), below->rows.place(0).line};
        }
    }
    RowReader below = layout.rows;
    if (below.nextLine().value_or("\"").find('"') != std::string_view::npos || !below.next()) {
        return;
    }
    std::span cells = std::span(below.cells()).first(below.width());
    cells = cells.subspan(below.delimiter() == ' ' && cells.front() == "#" ? 1 : 0);
    // Between spaces, the columns before x that have no unit leave no cell.
    const std::size_t missing =
        below.delimiter() == ' ' ? std::min(x, layout.header.size() - std::min(layout.header.size(), cells.size())) : 0;
    if (x - missing < cells.size() && parseUnit(cells[x - missing], Quantity::Length)) {
        for (std::size_t index = 0; index < std::min(cells.size(), layout.header.size()); ++index) {
            const bool isBracketed = cells[index].ends_with(')') || cells[index].ends_with(']');
            if (std::string& heading = layout.header[index + missing];
                !cells[index].empty() && readHeading(heading).unitText.empty()) {
                heading += isBracketed ? fmt::format(" {}", cells[index]) : fmt::format(" ({})", cells[index]);
            }
        }
        layout.rows = below;
    }
}

/// Whether the next row has numbers for x and y.
bool fitsNextRow(const TableLayout& layout, char delimiter) {
    TableLayout trial = layout;
    trial.rows.setDelimiter(delimiter);
    const auto first = advanced(trial);
    return first && std::ranges::all_of(std::array{kX, kY}, [&](Column column) {
               const std::size_t place = placeOf(column, layout.header);
               return place < first->rows.width() && looksLikeNumber(first->rows.cells()[place]) &&
                      !first->rows.cells()[place].ends_with(',');
           });
}

/// numpy, for one, writes the header as it is given, whatever stands between the numbers. Returns whether the next row
/// fits the header.
bool findDelimiterOfRows(TableLayout& layout) {
    const auto fits = [&](char delimiter) { return fitsNextRow(layout, delimiter); };
    if (fits(layout.rows.delimiter())) {
        return true;
    }
    const auto* const found = std::ranges::find_if(kDelimiters, fits);
    layout.rows.setDelimiter(found == kDelimiters.end() ? layout.rows.delimiter() : *found);
    return found != kDelimiters.end();
}

/// The layout from the top of the text, if rows stand above its header. Where more follow the header, it takes two
/// whole rows to be told from a title with numbers.
std::optional<TableLayout> findRowsAbove(TableLayout layout, std::string_view text, bool hasRowsBelow) {
    const RowReader below = layout.rows;
    layout.rows = {text, below.place(0).source, below.delimiter()};
    const auto isAbove = [&](const std::optional<TableLayout>& row) {
        return row && row->rows.place(0).line < layout.headerLine &&
               (!hasRowsBelow || row->rows.width() == layout.header.size());
    };
    for (std::size_t line = 1; line < std::min(layout.headerLine, kMostTitleRows); ++line, layout.rows.skipLine()) {
        if (hasRowsBelow ? fitsNextRow(layout, below.delimiter()) : findDelimiterOfRows(layout)) {
            const auto first = advanced(layout);
            if (first && isAbove(first) && (!hasRowsBelow || isAbove(advanced(*first)))) {
                return layout;
            }
        }
    }
    return std::nullopt;
}

/// Spaces are tried last, because a title such as "x and y" has them too.
std::optional<TableLayout> findHeader(std::string_view text, std::string_view source) {
    for (const char delimiter : kDelimiters) {
        RowReader rows(text, source, delimiter);
        try {
            for (std::size_t row = 0; row <= kMostTitleRows && rows.next(); ++row) {
                Header header = headerOf(rows);
                if (const auto elements = isParticleHeader(header) ? std::nullopt : takeElements(header)) {
                    return TableLayout{.rows = rows,
                                       .header = std::move(header),
                                       .headerLine = rows.place(0).line,
                                       .elements = elements};
                }
                if (isParticleHeader(header)) {
                    TableLayout layout{rows, std::move(header), rows.place(0).line};
                    readOnFromHeader(layout);
                    return layout;
                }
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): this is not the text's delimiter.
        }
    }
    return std::nullopt;
}

/// A header among the last lines of a text that is too long for findHeader.
std::optional<TableLayout> findFooter(std::string_view text, std::string_view source) {
    constexpr int kLastLines = 50;
    std::size_t start = text.size();
    for (int line = 0; line < kLastLines && start > 0 && start != std::string_view::npos; ++line) {
        start = text.rfind('\n', start - 1);
    }
    start = start == std::string_view::npos ? 0 : start;
    std::optional<TableLayout> layout = findHeader(text.substr(start), source);
    if (!layout) {
        return std::nullopt;
    }
    layout->headerLine += static_cast<std::size_t>(std::ranges::count(text.substr(0, start), '\n'));
    return findRowsAbove(*layout, text, false);
}

struct BareRows {
    TableLayout layout;
    std::size_t numbers = 0; ///< In the first row.
};

/// Up to two lone numbers may come first: a count, and a radius that is not used. A row may begin or end with a name.
BareRows findBareRows(std::string_view text, std::string_view source, char delimiter) {
    BareRows bare{{.rows = {text, source, delimiter}, .isBare = true}};
    std::optional<TableLayout> first = advanced(bare.layout);
    std::optional<std::uint64_t> count;
    for (int lone = 0; lone < 2 && first && first->rows.width() == 1 && looksLikeNumber(first->rows.cells()[0]);
         ++lone) {
        count = lone == 0 ? parseWhole(first->rows.cells()[0]) : count;
        bare.layout = *first;
        first = advanced(*first);
    }
    if (!first) {
        return bare;
    }
    const std::span cells = std::span(first->rows.cells()).first(first->rows.width());
    const std::span numbers = cells.subspan(looksLikeNumber(cells.front()) ? 0 : 1);
    bare.numbers = static_cast<std::size_t>(std::ranges::find_if_not(numbers, looksLikeNumber) - numbers.begin());
    Header& header = bare.layout.header;
    header.assign(cells.size() - numbers.size(), "name");
    for (std::size_t index = 0; index < std::min(bare.numbers, kFlatColumns.size()); ++index) {
        header.emplace_back(kColumnNames[bare.numbers == 3 && index == 2 ? kMass : kFlatColumns[index]]);
    }
    if (numbers.size() == cells.size() && bare.numbers < cells.size()) {
        header.emplace_back("name");
    }
    bare.layout.count = count;
    bare.layout.headerLine = first->rows.place(0).line;
    return bare;
}

BareRows findBareRows(std::string_view text, std::string_view source) {
    BareRows best = findBareRows(text, source, kDelimiters.front());
    for (const char delimiter : std::span(kDelimiters).subspan(1)) {
        if (BareRows other = findBareRows(text, source, delimiter); other.numbers > best.numbers) {
            best = std::move(other);
        }
    }
    return best;
}

/// Seven numbers are a place, a velocity, and a mass at whichever end is never below 0. An eighth is a whole id before
/// them. `mayBeMatrix` leaves a square of numbers alone.
std::optional<TableLayout> layoutInSpace(const BareRows& bare, bool mayBeMatrix = false) {
    if (bare.numbers != 7 && bare.numbers != 8) {
        return std::nullopt;
    }
    const std::size_t start = bare.layout.header.front() == "name" ? 1 : 0;
    const std::size_t first = start + bare.numbers - 7;
    std::array couldBeMass{true, true};
    std::size_t rows = 0;
    std::optional<std::string> id;
    bool hasOneId = first > start;
    for (auto row = advanced(bare.layout); row && rows < 1000; row = advanced(*row), ++rows) {
        const auto& cells = row->rows.cells();
        if (row->rows.width() < first + 7 ||
            (first > start && std::fmod(parseReal<double>(cells[start]).value_or(0.5), 1.0) != 0.0)) {
            return std::nullopt;
        }
        hasOneId = hasOneId && std::exchange(id, cells[start]).value_or(std::string(cells[start])) == cells[start];
        couldBeMass[0] = couldBeMass[0] && !cells[first].starts_with('-');
        couldBeMass[1] = couldBeMass[1] && !cells[first + 6].starts_with('-');
    }
    if (couldBeMass[0] == couldBeMass[1] || (mayBeMatrix && (rows < 2 || (rows == bare.numbers && !hasOneId)))) {
        return std::nullopt;
    }
    TableLayout layout = bare.layout;
    const bool endsWithName = start == 0 && layout.header.back() == "name";
    layout.header.assign(start, "name");
    layout.header.resize(first); // An id is often the same in every row.
    layout.header.insert(layout.header.end(), {"x", "y", "z", "vx", "vy", "vz"});
    layout.header.insert(couldBeMass[0] ? layout.header.end() - 6 : layout.header.end(), "mass");
    layout.header.resize(layout.header.size() + (endsWithName ? 1 : 0), "name");
    return layout;
}

} // namespace

bool TableLayout::next(const std::function<bool(std::string_view)>& isRow) {
    for (auto line = rows.nextLine(); line && !line->starts_with("$$EOE"); line = rows.nextLine()) {
        if (const std::string_view content = trimmed(*line);
            !isRule(content) && (!isComment(content) || (isRow && isRow(content)))) {
            return rows.next();
        }
        rows.skipLine();
    }
    return false;
}

std::optional<TableLayout> findLayout(std::string_view text, std::string_view source) {
    // The words after such a file's rows may well speak of x and y.
    const BareRows bare = findBareRows(text, source);
    if (bare.layout.count && bare.numbers == kFlatColumns.size() && bare.layout.headerLine > 2) {
        return bare.layout;
    }
    std::optional<TableLayout> layout = findHeader(text, source);
    if (!layout) {
        const std::optional<TableLayout> footed = findFooter(text, source);
        return footed ? footed : layoutInSpace(bare, true);
    }
    if (layout->elements) {
        return layout;
    }
    const bool hasRowsBelow = findDelimiterOfRows(*layout);
    return findRowsAbove(*layout, text, hasRowsBelow).value_or(*layout);
}

TableLayout assumeLayout(std::string_view text, std::string_view source) {
    const BareRows bare = findBareRows(text, source);
    if (const auto layout = layoutInSpace(bare)) {
        return *layout;
    }
    if (bare.numbers > kFlatColumns.size()) {
        throw Error(
            fmt::format("{}, line {}: the row has {} numbers, so which are x, y, vx, vy and mass cannot be told: "
                        "add a header that names them",
                        source, bare.layout.headerLine, bare.numbers));
    }
    if (const std::string_view start = trimmed(text); bare.numbers < 2) {
        throw Error(start.empty() ? fmt::format("{}: the file is empty", source)
                                  : fmt::format("{}, line 1: a table of particles needs a header with the columns x "
                                                "and y, but this begins with {}",
                                                source, inQuotes(start.substr(0, start.find_first_of("\r\n")))));
    }
    return bare.layout;
}

} // namespace corpuscle

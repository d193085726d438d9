#include "formats/import/matrix_table.hpp"

#include "formats/csv_writer.hpp"
#include "formats/import/import.hpp"
#include "text/text.hpp"

#include <corpuscle/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace corpuscle {
namespace {

using Cells = std::span<const SheetCell>;

/// A table taken apart: what is left in `body` is its entries.
struct MatrixLayout {
    std::vector<Cells> body;
    Cells columnNames;
    SheetRow rowNames;
    bool hadRemarks = false; ///< In columns to the right.
};

bool isMostlyNumbers(Cells row) {
    const auto filled = std::ranges::count_if(row, [](const SheetCell& cell) { return !cell.text.empty(); });
    return 2 * std::ranges::count_if(row, &SheetCell::isNumber) >= filled;
}

/// Where a name stands among others. Letter case counts only where it tells two apart.
std::size_t findMatrixName(Cells names, const SheetCell& name) {
    auto found = std::ranges::find(names, name.text, &SheetCell::text);
    if (found == names.end()) {
        found = std::ranges::find(names, lowercase(name.text), [](const auto& cell) { return lowercase(cell.text); });
    }
    return static_cast<std::size_t>(found - names.begin());
}

/// Whether the first row only repeats the first column, as where types are numbered along both edges.
bool startsWithNumberedHeader(const std::vector<Cells>& rows) {
    const std::size_t size = rows.size() - 1;
    const Cells top = rows.front();
    const bool hasCorner = top.size() == size + 1 && !top.front().isNumber;
    return size > 0 && (hasCorner || top.size() == size) && std::all_of(rows.begin() + 1, rows.end(), [&](Cells row) {
               return row.size() == size + 1 && findMatrixName(top.last(size), row.front()) < size;
           });
}

/// Takes the columns without numbers off the right side. They name the rows if they repeat the header.
void cutWordsOnRight(MatrixLayout& layout, Cells& header, bool hasNamesOnLeft) {
    const std::size_t width = layout.body.size() + (hasNamesOnLeft ? 1 : 0);
    const auto endsInWords = [&](Cells row) {
        return row.size() >= width && std::ranges::none_of(row.subspan(width), &SheetCell::isNumber);
    };
    const auto isWider = [&](Cells row) { return row.size() > width; };
    if (!std::ranges::all_of(layout.body, endsInWords) || std::ranges::none_of(layout.body, isWider)) {
        return;
    }
    const bool areNames = !hasNamesOnLeft && std::ranges::all_of(layout.body, [&](Cells row) {
        return row.size() == width + 1 && findMatrixName(header, row.back()) < header.size();
    });
    layout.hadRemarks = !areNames;
    for (Cells& row : layout.body) {
        if (areNames) {
            layout.rowNames.push_back(row.back());
        }
        row = row.first(width);
    }
    header = header.first(std::min(header.size(), width));
}

MatrixLayout takeApart(const std::vector<SheetRow>& rows, std::string_view source) {
    const auto first = std::ranges::find_if(rows, isMostlyNumbers);
    if (first == rows.end()) {
        const std::string start = rows.empty() ? "nothing" : inQuotes(rows.front().front().text);
        throw Error(fmt::format("{}, line {}: this begins with {}, and is no scene, share line, model, preset, matrix "
                                "or table with the columns x and y",
                                source, rows.empty() ? 1 : rows.front().front().place.line, start));
    }
    MatrixLayout layout{.body = {first, rows.end()}};
    const auto isRemark = [](Cells row) { return row.size() == 1 && !row.front().isNumber; };
    while (first->size() > 1 && isRemark(layout.body.back())) {
        layout.body.pop_back();
    }
    Cells header = first == rows.begin() ? Cells() : Cells(*(first - 1));
    const bool isNumbered = startsWithNumberedHeader(layout.body);
    if (isNumbered) {
        header = layout.body.front();
        layout.body.erase(layout.body.begin());
    }
    const std::size_t size = layout.body.size();
    const auto named = std::ranges::count_if(layout.body, [](Cells row) { return !row.front().isNumber; });
    const bool hasEmptyCorner = header.size() > size && header.front().text.empty();
    const bool hasNamesOnLeft = isNumbered || hasEmptyCorner || 2 * static_cast<std::size_t>(named) > size;
    if (size > 1) {
        cutWordsOnRight(layout, header, hasNamesOnLeft);
    }
    if (hasNamesOnLeft) {
        for (Cells& row : layout.body) {
            layout.rowNames.push_back(row.front());
            row = row.size() > 1 ? row.subspan(1) : row;
        }
    }
    const auto filled = std::ranges::count_if(header, [](const SheetCell& cell) { return !cell.text.empty(); });
    if (filled > 1 || (size == 1 && hasEmptyCorner)) { // One cell alone is a title.
        layout.columnNames = header.size() == size + 1 && !layout.rowNames.empty() ? header.subspan(1) : header;
    }
    return layout;
}

/// Cuts one long row or column into the rows of a square.
void foldList(Spreadsheet& sheet, const SheetRow& list, MatrixLayout& layout) {
    const auto size = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(list.size()))));
    // A model that is cut short may have a square number of values, but they are far larger than attractions.
    constexpr double kLargestInList = 10.0;
    const auto isLarge = [&](const SheetCell& cell) {
        return std::abs(sheet.real(cell, "the value")) > kLargestInList;
    };
    if (std::ranges::count_if(list, isLarge) > 0 || size * size != list.size()) {
        list.back().place.refuse(fmt::format("the list ends at {} after {} numbers, but a hunar4321 model has {}, "
                                             "Particle-Structures settings have {}, and a matrix has a square number "
                                             "of them from -{} to {}",
                                             inQuotes(list.back().text), list.size(), kHunarModelNumbers,
                                             kStructuresSettingsNumbers, kLargestInList, kLargestInList));
    }
    layout = {};
    for (std::size_t row = 0; row < size; ++row) {
        layout.body.push_back(Cells(list).subspan(row * size, size));
    }
}

void checkSquare(const MatrixLayout& layout) {
    const std::size_t size = layout.body.size();
    for (const Cells row : layout.body) {
        if (row.size() != size) {
            row.back().place.refuse(
                fmt::format("the row ends at {} after {} entries, but there are {} rows and a matrix is square; a "
                            "table of particles needs a header with the columns x and y",
                            inQuotes(row.back().text), row.size(), size));
        }
    }
    if (size > kMaxTypes) {
        layout.body[kMaxTypes].front().place.refuse(
            fmt::format("the matrix has {} rows, but the limit is {} types", size, kMaxTypes));
    }
}

void checkNames(Cells names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        const SheetCell& name = names[index];
        if (name.text.empty() || findMatrixName(names, name) != index) {
            name.place.refuse(fmt::format("the name is {}, but each type needs a name of its own",
                                          name.text.empty() ? "empty" : inQuotes(name.text) + " again"));
        }
    }
}

/// For each row's type, the column that it has.
std::vector<std::size_t> columnsOf(const MatrixLayout& layout) {
    std::vector<std::size_t> columns(layout.body.size());
    std::iota(columns.begin(), columns.end(), 0U);
    if (layout.columnNames.empty() || layout.rowNames.empty()) {
        return columns;
    }
    for (std::size_t row = 0; row < columns.size(); ++row) {
        const SheetCell& name = layout.rowNames[row];
        const std::size_t column = findMatrixName(layout.columnNames, name);
        const auto taken = std::span(columns).first(row);
        if (column == columns.size() || std::ranges::find(taken, column) != taken.end()) {
            name.place.refuse(fmt::format("the row {} has no column of that name on line {}", inQuotes(name.text),
                                          layout.columnNames.front().place.line));
        }
        columns[row] = column;
    }
    return columns;
}

/// Labels that only count the types, from 0 or from 1, are no names.
bool onlyCounts(Cells names) {
    const auto from = names.empty() ? std::nullopt : labelIndex(names.front().text);
    return from && *from <= 1 && std::ranges::all_of(names, [&](const SheetCell& name) {
               return labelIndex(name.text) == *from + static_cast<std::size_t>(&name - names.data());
           });
}

} // namespace

MatrixTable readMatrixTable(Spreadsheet& sheet, std::string_view source) {
    MatrixTable table;
    MatrixLayout layout = takeApart(sheet.rows(), source);
    const SheetRow list = sheet.list();
    const bool isOneLabelledEntry = list.size() > 1 && layout.body.size() == 1 && layout.body.front().size() == 1;
    const bool isUnbroken = sheet.rows().size() == 1 || sheet.rows().size() == list.size(); // Two rows may be a table.
    if (!list.empty() && isUnbroken && !isOneLabelledEntry) {
        foldList(sheet, list, layout);
    }
    checkSquare(layout);
    const std::size_t size = layout.body.size();
    if (!layout.columnNames.empty() && layout.columnNames.size() != size) {
        table.notes.push_back(fmt::format("line {} is taken for a title, because it does not have {} names",
                                          layout.columnNames.front().place.line, size));
        layout.columnNames = {};
    }
    if (layout.hadRemarks) {
        table.notes.emplace_back("the words to the right of the matrix are not used");
    }
    checkNames(layout.rowNames);
    checkNames(layout.columnNames);

    const std::vector<std::size_t> columns = columnsOf(layout);
    table.matrix = Matrix(size, 0.0);
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < size; ++column) {
            table.matrix(row, column) = sheet.real(layout.body[row][columns[column]], "the entry");
        }
    }
    const Cells names = layout.rowNames.empty() ? layout.columnNames : Cells(layout.rowNames);
    for (const SheetCell& name : onlyCounts(names) ? Cells() : names) {
        table.names.push_back({std::string(withoutFormulaGuard(name.text)), name.place});
    }
    table.hasBothEdges = !layout.rowNames.empty() && !layout.columnNames.empty();
    sheet.addNotes(table.notes);
    return table;
}

void applyMatrixTable(const MatrixTable& table, Rules& rules) {
    const auto isKnown = [&](const TypeLabel& name) { return findTypeNamed(rules, name.text).has_value(); };
    std::vector<TypeIndex> types(table.matrix.size());
    std::iota(types.begin(), types.end(), TypeIndex{0});
    if (std::ranges::any_of(table.names, isKnown)) {
        types = resolveLabels(rules, table.names);
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (std::ranges::count(types, types[index]) > 1) {
                table.names[index].place.refuse(
                    fmt::format("{} is one of two names for the same type", inQuotes(table.names[index].text)));
            }
        }
    } else {
        for (std::size_t index = 0; index < table.names.size(); ++index) {
            rules.types[index].name = table.names[index].text;
        }
    }
    for (std::size_t row = 0; row < types.size(); ++row) {
        for (std::size_t column = 0; column < types.size(); ++column) {
            rules.attraction(types[row], types[column]) = table.matrix(row, column);
        }
    }
}

} // namespace corpuscle

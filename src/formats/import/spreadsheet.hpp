#pragma once

#include "formats/import/number_style.hpp"
#include "model/parameters.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

struct SheetCell {
    std::string text;
    CellPlace place;
    bool isNumber = false;
};

/// It has at least one cell, and its last is not empty.
using SheetRow = std::vector<SheetCell>;

/// A small table of numbers and words, split at whichever delimiter makes the most sense of it.
class Spreadsheet {
public:
    /// Throws Error if the text is far too large to be a matrix. `source` must outlive the sheet.
    Spreadsheet(std::string_view text, std::string_view source);

    /// Without empty rows, and without empty columns to the left.
    const std::vector<SheetRow>& rows() const { return rows_; }

    /// All cells in order, if they form one list: a row, a column, or a long line that was wrapped. Else nothing.
    SheetRow list() const;

    /// Each throws Error, with the cell's place and `what` it is, unless it is such a number within the limits.
    double real(const SheetCell& cell, std::string_view what, Range limits = kAnyNumber);
    std::size_t whole(const SheetCell& cell, std::string_view what, Range limits);

    void addNotes(std::vector<std::string>& notes) const { style_.addNotes(notes); }

private:
    std::vector<SheetRow> rows_;
    char delimiter_ = ' ';
    NumberStyle style_{' '};
};

} // namespace corpuscle

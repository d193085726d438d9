#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace corpuscle {

/// What stands between cells. A space stands for any run of spaces and tabs.
inline constexpr std::array kDelimiters{'\t', ';', ',', '|', ' '};

/// A cell's place in its file, for messages.
struct CellPlace {
    std::string_view source;
    std::size_t line = 0;   ///< From 1.
    std::size_t column = 0; ///< From 0.

    /// Throws Error: "a.csv, line 3, column 2: " and the reason.
    [[noreturn]] void refuse(std::string_view reason) const;
};

/// Splits delimited text into rows of cells. It takes any line ending and cells in quotes, and passes over empty rows.
class RowReader {
public:
    RowReader(std::string_view text, std::string_view source, char delimiter)
        : text_(text), source_(source), delimiter_(delimiter) {}

    /// Moves to the next row that has anything in it. Throws Error on a quote that is never closed.
    bool next();

    /// Without the white space around them. They last until the next row.
    const std::vector<std::string_view>& cells() const { return cells_; }

    /// The number of cells up to the last that is not empty.
    std::size_t width() const;

    CellPlace place(std::size_t column) const { return {source_, rowLine_, column}; }
    char delimiter() const { return delimiter_; }
    void setDelimiter(char delimiter) { delimiter_ = delimiter; }

    /// The line that would be read next, as it is written. Empty at the end of the text.
    std::optional<std::string_view> nextLine() const;
    void skipLine();

private:
    bool endsCell(char letter) const;
    void skipBlanks();
    void endLine();
    void readRow();
    std::string_view readCell();
    std::string_view readQuotedCell();

    std::string_view text_; ///< What is left to read.
    std::string_view source_;
    char delimiter_;
    std::size_t line_ = 1;
    std::size_t rowLine_ = 1;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unescaped_;
};

} // namespace corpuscle
